#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/buckets.hpp"
#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// Finds which of a fixed list of boxes touch a query box. A uniform grid: memory grows with the list, not the area.
/// Boxes are compared as floats, so two that miss by a hair may count as touching.
class BoxIndex {
 public:
  BoxIndex() = default;
  /// Empty boxes are never found. Cells are `cell_size` metres wide, or wider where the boxes are few and far apart.
  BoxIndex(std::span<const Box> boxes, double cell_size);

  /// Calls `visit(index)` once for each box that touches `query`, in rising order. The order owes nothing to the grid,
  /// so a part of a level gives the same sums and breaks the same ties as the whole.
  template <class Visit>
  void for_each(const Box& query, Visit&& visit) const {
    Found found;
    for (const std::uint32_t index : gather(query, Order::Rising, found)) visit(index);
  }

  /// Quicker, for a `visit` whose result is the same in any order.
  template <class Visit>
  void for_each_unordered(const Box& query, Visit&& visit) const {
    Found found;
    for (const std::uint32_t index : gather(query, Order::Any, found)) visit(index);
  }

  [[nodiscard]] bool any(const Box& query) const;

  /// The boxes that touch `query`, in rising order.
  [[nodiscard]] std::vector<std::uint32_t> find(const Box& query) const;

 private:
  enum class Order : std::uint8_t { Any, Rising };
  using Found = boost::container::small_vector<std::uint32_t, 512>;
  /// West, south, minus east and minus north.
  using Sides = std::array<float, 4>;

  struct Entry {
    Sides sides;
    std::uint32_t box : 30;
    std::uint32_t not_first : 2;  ///< whether the cell is past the box's first column, and its first row
  };

  /// The result lies in `room`.
  std::span<const std::uint32_t> gather(const Box& query, Order order, Found& room) const;

  [[nodiscard]] glm::ivec2 cell_of(glm::vec2 p) const {
    return {glm::clamp((p - corner_) * cells_per_metre_, glm::vec2(0), glm::vec2(cells_ - 1))};
  }
  [[nodiscard]] size_t slot(glm::ivec2 cell) const { return static_cast<size_t>(cell.y) * cells_.x + cell.x; }

  glm::vec2 corner_{0};
  float cells_per_metre_ = 1;
  glm::ivec2 cells_{1};
  Buckets<Entry> entries_{1, [](const auto& /*add*/) {}};
};

}  // namespace bitumen
