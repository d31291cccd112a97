#include "pipeline/geometry/box_index.hpp"

#include <experimental/simd>

namespace bitumen {
namespace {

constexpr unsigned kColumn = 1;
constexpr unsigned kRow = 2;

std::array<float, 4> sides_of(glm::vec2 low, glm::vec2 high) { return {low.x, low.y, -high.x, -high.y}; }

using Four = std::experimental::simd<float, std::experimental::simd_abi::deduce_t<float, 4>>;

Four load(const std::array<float, 4>& sides) { return {sides.data(), std::experimental::element_aligned}; }

}  // namespace

BoxIndex::BoxIndex(std::span<const Box> boxes, double cell_size) {
  Box extent;
  for (const Box& box : boxes) {
    if (!box.empty()) extent.add(box);
  }
  if (extent.empty()) return;
  constexpr double kMostCellsPerBox = 8;
  const Vec2 size = extent.size();
  const double sparse_size = std::sqrt(size.x * size.y / (kMostCellsPerBox * static_cast<double>(boxes.size())));
  corner_ = extent.min;
  cells_per_metre_ = static_cast<float>(1 / std::max(cell_size, sparse_size));
  cells_ = glm::ivec2(glm::vec2(size) * cells_per_metre_) + 1;

  entries_ = {slot(cells_ - 1) + 1, [&](const auto& add) {
                for (std::uint32_t i = 0; i < boxes.size(); ++i) {
                  if (boxes[i].empty()) continue;
                  const Sides sides = sides_of(boxes[i].min, boxes[i].max);
                  const glm::ivec2 low = cell_of(boxes[i].min);
                  const glm::ivec2 high = cell_of(boxes[i].max);
                  for (int y = low.y; y <= high.y; ++y) {
                    for (int x = low.x; x <= high.x; ++x)
                      add(slot({x, y}), Entry{sides, i, (x == low.x ? 0 : kColumn) | (y == low.y ? 0 : kRow)});
                  }
                }
              }};
}

bool BoxIndex::any(const Box& query) const {
  if (query.empty()) return false;
  const Four limits = load(sides_of(query.max, query.min));
  const glm::ivec2 low = cell_of(query.min);
  const glm::ivec2 high = cell_of(query.max);
  for (int y = low.y; y <= high.y; ++y) {
    const std::span<const Entry> row = entries_.from_to(slot({low.x, y}), slot({high.x, y}));
    if (std::ranges::any_of(row, [&](const Entry& entry) { return all_of(load(entry.sides) <= limits); })) return true;
  }
  return false;
}

std::span<const std::uint32_t> BoxIndex::gather(const Box& query, Order order, Found& room) const {
  if (query.empty()) return {};
  const Four limits = load(sides_of(query.max, query.min));
  const glm::ivec2 low = cell_of(query.min);
  const glm::ivec2 high = cell_of(query.max);
  room.resize(room.capacity(), boost::container::default_init);
  size_t count = 0;
  for (int y = low.y; y <= high.y; ++y) {
    const size_t most = count + entries_.from_to(slot({low.x, y}), slot({high.x, y})).size();
    if (most > room.size()) room.resize(most, boost::container::default_init);
    std::uint32_t* const found = room.data();
    const auto add = [&](std::span<const Entry> entries, unsigned needed) {
      for (const Entry& entry : entries) {
        // Storing every box and counting only the hits is quicker than a branch that is often guessed wrong.
        found[count] = entry.box;
        count += static_cast<size_t>((entry.not_first & needed) == 0) &
                 static_cast<size_t>(all_of(load(entry.sides) <= limits));
      }
    };
    // A box that spans several cells is reported from the first that it shares with the query.
    const unsigned in_row = y == low.y ? 0 : kRow;
    add(entries_[slot({low.x, y})], in_row);
    if (high.x > low.x) add(entries_.from_to(slot({low.x + 1, y}), slot({high.x, y})), in_row | kColumn);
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
