#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// Finds which of a fixed list of boxes touch a query box. A uniform grid: memory grows with the list, not the area.
class BoxIndex {
 public:
  BoxIndex() = default;
  /// Empty boxes are never found. Cells are `cell_size` metres wide, or wider where the boxes are few and far apart.
  BoxIndex(std::vector<Box> boxes, double cell_size);

  /// Calls `visit(index)` once for each box that touches `query`, always in the same order.
  template <class Visit>
  void for_each(const Box& query, Visit&& visit) const {
    if (!query.touches(extent_)) return;
    const glm::ivec2 low = cell_of(query.min);
    const glm::ivec2 high = cell_of(query.max);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        for (const Entry entry : entries({x, y})) {
          // A box that spans several cells is reported from the first that it shares with the query.
          const bool first = (entry.first_column || x == low.x) && (entry.first_row || y == low.y);
          if (first && boxes_[entry.box].touches(query)) visit(std::uint32_t{entry.box});
        }
      }
    }
  }

  [[nodiscard]] bool any(const Box& query) const;

  /// The boxes that touch `query`, in rising order.
  [[nodiscard]] std::vector<std::uint32_t> find(const Box& query) const;

 private:
  struct Entry {
    std::uint32_t box : 30;
    bool first_column : 1;
    bool first_row : 1;
  };

  [[nodiscard]] glm::ivec2 cell_of(Vec2 p) const {
    return {glm::clamp((p - extent_.min) * cells_per_metre_, Vec2(0), Vec2(cells_ - 1))};
  }
  [[nodiscard]] size_t slot(glm::ivec2 cell) const { return static_cast<size_t>(cell.y) * cells_.x + cell.x; }
  [[nodiscard]] std::span<const Entry> entries(glm::ivec2 cell) const {
    return {entries_.data() + starts_[slot(cell)], entries_.data() + starts_[slot(cell) + 1]};
  }

  std::vector<Box> boxes_;
  Box extent_;
  double cells_per_metre_ = 1;
  glm::ivec2 cells_{1};
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> entries_;
};

}  // namespace bitumen
