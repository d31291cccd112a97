#pragma once

#include <array>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "formats/buckets.hpp"

namespace bitumen::sim {

struct Bounds {
  glm::vec3 low{0}, high{0};

  static Bounds around(glm::vec3 point, float reach) { return {point - reach, point + reach}; }
  static Bounds of(glm::vec3 a, glm::vec3 b) { return {min(a, b), max(a, b)}; }
  static Bounds of(const std::array<glm::vec3, 3>& corners) {
    return {min(min(corners[0], corners[1]), corners[2]), max(max(corners[0], corners[1]), corners[2])};
  }
  void add(glm::vec3 point) { *this = {min(low, point), max(high, point)}; }
  [[nodiscard]] bool meets(const Bounds& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z && other.low.z <= high.z &&
           low.y <= other.high.y && other.low.y <= high.y;
  }
};

/// Finds boxes by their place in plan. It is built in linear time, which a city's triangles need.
class Grid {
 public:
  Grid() = default;
  Grid(std::vector<Bounds> boxes, float least_cell);

  [[nodiscard]] const Bounds& extent() const { return extent_; }

  /// Calls `visit(index)` once for each box that meets `query`, in an order that depends only on the boxes.
  template <class Visit>
  void each_in(const Bounds& query, const Visit& visit) const {
    if (boxes_.empty()) return;
    each_cell(query, [&](size_t cell) {
      for (const std::uint32_t member : members_[cell]) {
        const Bounds& box = boxes_[member];
        // A box that spans cells is reported by the one that holds the first corner of the overlap.
        if (box.meets(query) && index_of(cell_of(max(box.low, query.low))) == cell) visit(member);
      }
    });
  }

 private:
  [[nodiscard]] glm::ivec2 cell_of(glm::vec3 point) const {
    const glm::vec2 cell = glm::vec2(point.x - extent_.low.x, point.z - extent_.low.z) * cells_per_metre_;
    return clamp(glm::ivec2(cell), glm::ivec2(0), size_ - 1);
  }
  [[nodiscard]] size_t index_of(glm::ivec2 cell) const { return cell.y * size_.x + cell.x; }

  template <class Visit>
  void each_cell(const Bounds& box, const Visit& visit) const {
    const glm::ivec2 first = cell_of(box.low);
    const glm::ivec2 last = cell_of(box.high);
    for (int row = first.y; row <= last.y; ++row) {
      for (int column = first.x; column <= last.x; ++column) visit(index_of({column, row}));
    }
  }

  std::vector<Bounds> boxes_;
  Bounds extent_;
  float cells_per_metre_ = 1;
  glm::ivec2 size_{1};
  Buckets<std::uint32_t> members_;
};

}  // namespace bitumen::sim
