#pragma once

#include <vector>

#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// The natural ground, before streets are cut into it: smooth heights on a square grid, or level at zero.
class Terrain {
 public:
  Terrain() = default;
  /// `heights` run row by row from the south-west `corner`, `spacing` metres apart, at least two each way.
  Terrain(Vec2 corner, double spacing, int columns, std::vector<float> heights);

  [[nodiscard]] bool flat() const { return heights_.empty(); }
  /// Past the edge of the grid, the height at that edge.
  [[nodiscard]] double height(Vec2 p) const;

 private:
  Vec2 corner_{0};
  double spacing_ = 1;
  glm::ivec2 size_{0};
  std::vector<float> heights_;
};

}  // namespace bitumen
