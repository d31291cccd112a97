#include "pipeline/geometry/box_index.hpp"

namespace bitumen {

BoxIndex::BoxIndex(std::vector<Box> boxes, double cell_size) : boxes_(std::move(boxes)) {
  for (const Box& box : boxes_) {
    if (box.empty()) continue;
    extent_.add(box.min);
    extent_.add(box.max);
  }
  if (extent_.empty()) return;
  constexpr double kMostCellsPerBox = 8;
  const Vec2 size = extent_.size();
  const double sparse_size = std::sqrt(size.x * size.y / (kMostCellsPerBox * static_cast<double>(boxes_.size())));
  cells_per_metre_ = 1 / std::max(cell_size, sparse_size);
  cells_ = glm::ivec2(size * cells_per_metre_) + 1;

  entries_ = {slot(cells_ - 1) + 1, [&](const auto& add) {
                for (std::uint32_t i = 0; i < boxes_.size(); ++i) {
                  if (boxes_[i].empty()) continue;
                  const glm::ivec2 low = cell_of(boxes_[i].min);
                  const glm::ivec2 high = cell_of(boxes_[i].max);
                  for (int y = low.y; y <= high.y; ++y) {
                    for (int x = low.x; x <= high.x; ++x)
                      add(slot({x, y}), Entry{i, (x == low.x ? kFirstColumn : 0) | (y == low.y ? kFirstRow : 0)});
                  }
                }
              }};
}

bool BoxIndex::any(const Box& query) const {
  if (!query.touches(extent_)) return false;
  const glm::ivec2 low = cell_of(query.min);
  const glm::ivec2 high = cell_of(query.max);
  for (int y = low.y; y <= high.y; ++y) {
    const std::span<const Entry> row = entries_.from_to(slot({low.x, y}), slot({high.x, y}));
    if (std::ranges::any_of(row, [&](Entry entry) { return boxes_[entry.box].touches(query); })) return true;
  }
  return false;
}

size_t BoxIndex::gather(const Box& query, std::span<std::uint32_t> found) const {
  if (!query.touches(extent_)) return 0;
  const glm::ivec2 low = cell_of(query.min);
  const glm::ivec2 high = cell_of(query.max);
  size_t count = 0;
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      // A box that spans several cells is reported from the first that it shares with the query.
      const unsigned needed = (x == low.x ? 0 : kFirstColumn) | (y == low.y ? 0 : kFirstRow);
      for (const Entry entry : entries_[slot({x, y})]) {
        // Storing every box and counting only the hits is quicker than a branch that is often guessed wrong.
        found[std::min(count, found.size() - 1)] = entry.box;
        count += static_cast<size_t>((entry.firsts & needed) == needed) *
                 static_cast<size_t>(boxes_[entry.box].touches(query));
      }
    }
  }
  if (low != high && count > 1 && count < found.size()) std::ranges::sort(found.first(count));
  return count;
}

std::vector<std::uint32_t> BoxIndex::find(const Box& query) const {
  std::array<std::uint32_t, kUsualMost> few;
  const size_t count = gather(query, few);
  if (count < few.size()) return {few.begin(), few.begin() + count};
  std::vector<std::uint32_t> many(count + 1);
  many.resize(gather(query, many));
  return many;
}

}  // namespace bitumen
