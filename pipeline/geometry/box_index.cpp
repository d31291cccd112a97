#include "pipeline/geometry/box_index.hpp"

#include <bit>

namespace bitumen {
namespace {

constexpr unsigned kFirstColumn = 1;
constexpr unsigned kFirstRow = 2;

std::array<float, 4> sides_of(glm::vec2 low, glm::vec2 high) { return {low.x, low.y, -high.x, -high.y}; }

/// The compiler's vectors make this one comparison with no branch.
bool within(const std::array<float, 4>& sides, const std::array<float, 4>& limits) {
  using Four = float __attribute__((vector_size(sizeof(sides))));
  const auto past =
      std::bit_cast<std::array<std::uint64_t, 2>>(std::bit_cast<Four>(sides) > std::bit_cast<Four>(limits));
  return (past[0] | past[1]) == 0;
}

}  // namespace

BoxIndex::BoxIndex(std::span<const Box> boxes, double cell_size) {
  Box extent;
  for (const Box& box : boxes) {
    if (!box.empty()) extent = {glm::min(extent.min, box.min), glm::max(extent.max, box.max)};
  }
  if (extent.empty()) return;
  constexpr double kMostCellsPerBox = 8;
  const Vec2 size = extent.size();
  const double sparse_size = std::sqrt(size.x * size.y / (kMostCellsPerBox * static_cast<double>(boxes.size())));
  corner_ = extent.min;
  cells_per_metre_ = static_cast<float>(1 / std::max(cell_size, sparse_size));
  cells_ = glm::ivec2(glm::vec2(size) * cells_per_metre_) + 1;

  entries_ = {
      slot(cells_ - 1) + 1, [&](const auto& add) {
        for (std::uint32_t i = 0; i < boxes.size(); ++i) {
          if (boxes[i].empty()) continue;
          const Sides sides = sides_of(boxes[i].min, boxes[i].max);
          const glm::ivec2 low = cell_of(boxes[i].min);
          const glm::ivec2 high = cell_of(boxes[i].max);
          for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x)
              add(slot({x, y}), Entry{sides, i, (x == low.x ? kFirstColumn : 0) | (y == low.y ? kFirstRow : 0)});
          }
        }
      }};
}

bool BoxIndex::any(const Box& query) const {
  if (query.empty()) return false;
  const Sides limits = sides_of(query.max, query.min);
  const glm::ivec2 low = cell_of(query.min);
  const glm::ivec2 high = cell_of(query.max);
  for (int y = low.y; y <= high.y; ++y) {
    const std::span<const Entry> row = entries_.from_to(slot({low.x, y}), slot({high.x, y}));
    if (std::ranges::any_of(row, [&](const Entry& entry) { return within(entry.sides, limits); })) return true;
  }
  return false;
}

std::span<const std::uint32_t> BoxIndex::gather(const Box& query, Order order, Found& room) const {
  if (query.empty()) return {};
  const Sides limits = sides_of(query.max, query.min);
  const glm::ivec2 low = cell_of(query.min);
  const glm::ivec2 high = cell_of(query.max);
  size_t count = 0;
  for (int y = low.y; y <= high.y; ++y) {
    const std::span<const Entry> row = entries_.from_to(slot({low.x, y}), slot({high.x, y}));
    const size_t in_first_cell = entries_[slot({low.x, y})].size();
    room.resize(count + row.size(), boost::container::default_init);
    std::uint32_t* const found = room.data();
    for (size_t i = 0; i < row.size(); ++i) {
      // A box that spans several cells is reported from the first that it shares with the query.
      const unsigned firsts = row[i].firsts | (i < in_first_cell ? kFirstColumn : 0) | (y == low.y ? kFirstRow : 0);
      // Storing every box and counting only the hits is quicker than a branch that is often guessed wrong.
      found[count] = row[i].box;
      count +=
          static_cast<size_t>(firsts == (kFirstColumn | kFirstRow)) * static_cast<size_t>(within(row[i].sides, limits));
    }
  }
  if (order == Order::Rising && low != high) std::sort(room.data(), room.data() + count);
  return {room.data(), count};
}

std::vector<std::uint32_t> BoxIndex::find(const Box& query) const {
  Found room;
  const std::span<const std::uint32_t> found = gather(query, Order::Rising, room);
  return {found.begin(), found.end()};
}

}  // namespace bitumen
