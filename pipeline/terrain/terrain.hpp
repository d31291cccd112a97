#pragma once

#include <span>
#include <vector>

#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// How far water lies below level ground beside it.
inline constexpr double kBankHeight = 2;

/// The natural ground, before streets are cut into it: smooth heights on a square grid, or level at zero.
class Terrain {
 public:
  Terrain() = default;
  /// `heights` run row by row from the south-west `corner`, `spacing` metres apart, at least two each way.
  Terrain(Vec2 corner, double spacing, int columns, std::vector<float> heights, double sea_level = -kBankHeight);

  [[nodiscard]] bool flat() const { return heights_.empty(); }
  /// Past the edge of the grid, the height at that edge.
  [[nodiscard]] double height(Vec2 p) const;
  [[nodiscard]] double sea_level() const { return sea_level_; }
  /// Moves land and sea together.
  void raise(double metres);
  /// A part that gives exactly the same heights within the box.
  [[nodiscard]] Terrain cropped(const Box& box) const;

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  [[nodiscard]] double spacing() const { return spacing_; }
  [[nodiscard]] Vec2 position(glm::ivec2 node) const { return corner_ + Vec2(first_ + node) * spacing_; }
  [[nodiscard]] size_t index(glm::ivec2 node) const { return static_cast<size_t>(node.y) * size_.x + node.x; }
  [[nodiscard]] float at(glm::ivec2 node) const { return heights_[index(node)]; }
  float& at(glm::ivec2 node) { return heights_[index(node)]; }
  [[nodiscard]] std::span<const float> heights() const { return heights_; }
  std::span<float> heights() { return heights_; }

  /// Calls `visit(node)` for each node in a box.
  template <class Visit>
  void for_each_node(const Box& box, const Visit& visit) const {
    const glm::ivec2 low(glm::clamp(glm::ceil(on_grid(box.min)), Vec2(0), Vec2(size_)));
    const glm::ivec2 high(glm::clamp(glm::floor(on_grid(box.max)), Vec2(-1), Vec2(size_ - 1)));
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) visit(glm::ivec2(x, y));
    }
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(corner_, first_, spacing_, size_, heights_, sea_level_);
  }

 private:
  [[nodiscard]] Vec2 on_grid(Vec2 p) const { return (p - corner_) / spacing_ - Vec2(first_); }

  Vec2 corner_{0};
  glm::ivec2 first_{0};  ///< the nodes between the corner and this part of the grid
  double spacing_ = 1;
  glm::ivec2 size_{0};
  std::vector<float> heights_;
  double sea_level_ = -kBankHeight;
};

}  // namespace bitumen
