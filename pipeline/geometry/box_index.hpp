#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/buckets.hpp"
#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// Finds which of a fixed list of boxes touch a query box. A uniform grid: memory grows with the list, not the area.
class BoxIndex {
 public:
  BoxIndex() = default;
  /// Empty boxes are never found. Cells are `cell_size` metres wide, or wider where the boxes are few and far apart.
  BoxIndex(std::vector<Box> boxes, double cell_size);

  /// Calls `visit(index)` once for each box that touches `query`, in rising order. The order owes nothing to the grid,
  /// so a part of a level gives the same sums and breaks the same ties as the whole.
  template <class Visit>
  void for_each(const Box& query, Visit&& visit) const {
    std::array<std::uint32_t, kUsualMost> few;
    std::vector<std::uint32_t> many;
    std::span<const std::uint32_t> found(few.data(), 0);
    if (const size_t count = gather(query, few); count < few.size()) {
      found = {few.data(), count};
    } else {
      found = many = find(query);
    }
    for (const std::uint32_t index : found) visit(index);
  }

  [[nodiscard]] bool any(const Box& query) const;

  /// The boxes that touch `query`, in rising order.
  [[nodiscard]] std::vector<std::uint32_t> find(const Box& query) const;

 private:
  static constexpr size_t kUsualMost = 256;
  static constexpr unsigned kFirstColumn = 1;
  static constexpr unsigned kFirstRow = 2;

  /// Returns how many boxes touch `query`. If `found` has room to spare, they are its first, in rising order.
  size_t gather(const Box& query, std::span<std::uint32_t> found) const;

  struct Entry {
    std::uint32_t box : 30;
    std::uint32_t firsts : 2;  ///< whether the cell is in the box's first column and row
  };

  [[nodiscard]] glm::ivec2 cell_of(Vec2 p) const {
    return {glm::clamp((p - extent_.min) * cells_per_metre_, Vec2(0), Vec2(cells_ - 1))};
  }
  [[nodiscard]] size_t slot(glm::ivec2 cell) const { return static_cast<size_t>(cell.y) * cells_.x + cell.x; }

  std::vector<Box> boxes_;
  Box extent_;
  double cells_per_metre_ = 1;
  glm::ivec2 cells_{1};
  Buckets<Entry> entries_;
};

}  // namespace bitumen
