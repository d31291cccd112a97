#include "pipeline/geometry/box_index.hpp"

#include <numeric>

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

  const auto for_each_entry = [&](auto&& use) {
    for (std::uint32_t i = 0; i < boxes_.size(); ++i) {
      if (boxes_[i].empty()) continue;
      const glm::ivec2 low = cell_of(boxes_[i].min);
      const glm::ivec2 high = cell_of(boxes_[i].max);
      for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) use(slot({x, y}), Entry{i, x == low.x, y == low.y});
      }
    }
  };
  starts_.assign(slot(cells_ - 1) + 3, 0);
  for_each_entry([&](size_t cell, Entry) { ++starts_[cell + 2]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  for_each_entry([&](size_t cell, Entry entry) { entries_[starts_[cell + 1]++] = entry; });
}

bool BoxIndex::any(const Box& query) const {
  if (!query.touches(extent_)) return false;
  const glm::ivec2 low = cell_of(query.min);
  const glm::ivec2 high = cell_of(query.max);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      if (std::ranges::any_of(entries({x, y}), [&](Entry entry) { return boxes_[entry.box].touches(query); }))
        return true;
    }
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
      for (const Entry entry : entries({x, y})) {
        // A box that spans several cells is reported from the first that it shares with the query.
        const bool first = (entry.first_column || x == low.x) && (entry.first_row || y == low.y);
        if (!first || !boxes_[entry.box].touches(query)) continue;
        if (count < found.size()) found[count] = entry.box;
        ++count;
      }
    }
  }
  if (low != high && count > 1 && count <= found.size()) std::ranges::sort(found.first(count));
  return count;
}

std::vector<std::uint32_t> BoxIndex::find(const Box& query) const {
  std::array<std::uint32_t, kUsualMost> few;
  const size_t count = gather(query, few);
  if (count <= few.size()) return {few.begin(), few.begin() + count};
  std::vector<std::uint32_t> many(count);
  gather(query, many);
  return many;
}

}  // namespace bitumen
