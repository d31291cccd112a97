#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/geometry/tiling.hpp"

/// Taking part of a list. A part keeps the order of the whole.
namespace bitumen {

using Picks = std::vector<std::uint32_t>;

template <class Item, class BoxOf>
BoxIndex index_by(const std::vector<Item>& items, const BoxOf& box_of) {
  std::vector<Box> boxes(items.size());
  std::ranges::transform(items, boxes.begin(), box_of);
  return {boxes, Tile::kSize};
}

template <class Item>
std::vector<Item> picked(const std::vector<Item>& items, const Picks& picks) {
  std::vector<Item> part;
  part.reserve(picks.size());
  for (const std::uint32_t pick : picks) part.push_back(items[pick]);
  return part;
}

inline void sort_and_merge(Picks& picks) {
  std::ranges::sort(picks);
  picks.erase(std::unique(picks.begin(), picks.end()), picks.end());
}

/// The index in the part of an item of the whole; `UINT32_MAX` if it was not picked.
inline std::uint32_t place_among(const Picks& picks, std::uint32_t index) {
  const auto found = std::ranges::lower_bound(picks, index);
  return found == picks.end() || *found != index ? UINT32_MAX : found - picks.begin();
}

template <class Item>
void append(std::vector<Item>& list, std::vector<Item> more) {
  list.insert(list.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace bitumen
