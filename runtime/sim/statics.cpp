#include "runtime/sim/statics.hpp"

#include <algorithm>
#include <numeric>
#include <queue>

#include "runtime/sim/pose.hpp"

namespace bitumen::sim {
namespace {

/// However weak its material, a whole building's layers carry this many times their load, and its cells span this many
/// metres more than they have to.
constexpr float kReserve = 1.5F;
constexpr float kSpareSpan = 1.5F;
constexpr float kLayerMetres = 0.05F;

/// How far each cell is in plan from the nearest footing that holds it up; infinite if none does within its limit.
std::vector<float> spans_of(const Structure& structure, const std::vector<bool>& standing,
                            const std::vector<float>& limits) {
  const std::vector<Cell>& cells = structure.graph.cells;
  std::vector<float> spans(cells.size(), INFINITY);
  std::vector<std::uint32_t> footings(cells.size());
  std::vector<bool> settled(cells.size());
  using Entry = std::pair<float, std::uint32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto offer = [&](std::uint32_t cell, std::uint32_t footing) {
    const float span = length(flat(cells[cell].centre - cells[footing].centre));
    if (!standing[cell] || settled[cell] || span >= spans[cell] || span > limits[cell]) return;
    spans[cell] = span;
    footings[cell] = footing;
    open.emplace(span, cell);
  };
  for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
    if (cells[cell].grounded) offer(cell, cell);
  }
  while (!open.empty()) {
    const std::uint32_t holder = open.top().second;
    open.pop();
    if (settled[holder]) continue;
    settled[holder] = true;
    for (const std::uint32_t held : structure.holds.held_by(holder)) offer(held, footings[holder]);
  }
  return spans;
}

/// The standing cells, in groups that are linked.
std::vector<Statics::Cells> buildings_of(const CellGraph& graph, const std::vector<bool>& standing) {
  Statics::Cells leaders(standing.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::uint32_t cell) {
    while (leaders[cell] != cell) cell = leaders[cell] = leaders[leaders[cell]];
    return cell;
  };
  for (const auto* pairs : {&graph.rests, &graph.beside}) {
    for (const auto& [one, other] : *pairs) {
      if (standing[one] && standing[other]) leaders[leader_of(other)] = leader_of(one);
    }
  }
  std::vector<Statics::Cells> groups(standing.size());
  for (std::uint32_t cell = 0; cell < standing.size(); ++cell) {
    if (standing[cell]) groups[leader_of(cell)].push_back(cell);
  }
  std::erase_if(groups, [](const Statics::Cells& group) { return group.empty(); });
  return groups;
}

/// Level cuts through one building, just above each height at which a cell starts.
struct Layers {
  /// The layers from `first` up to `end` in which a cell carries load, which reach the highest cell that it holds.
  struct Post {
    std::uint32_t cell = 0;
    size_t first = 0;
    size_t end = 0;
  };
  std::vector<Post> posts;
  std::vector<double> loads, capacities;

  Layers(const Structure& structure, const std::vector<bool>& standing, const Statics::Cells& building,
         const std::vector<float>& cell_capacities) {
    const auto height_of = [&](size_t cell) { return std::round(structure.graph.cells[cell].bottom() / kLayerMetres); };
    std::vector<float> heights(building.size());
    std::ranges::transform(building, heights.begin(), height_of);
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    const auto layer_at = [&](float height) -> size_t {
      return std::ranges::lower_bound(heights, height) - heights.begin();
    };
    loads.resize(heights.size());
    capacities.resize(heights.size());
    for (const std::uint32_t cell : building) {
      float highest = height_of(cell);
      for (const std::uint32_t held : structure.holds.held_by(cell)) {
        if (standing[held]) highest = std::max(highest, height_of(held));
      }
      const Post& post = posts.emplace_back(Post{cell, layer_at(height_of(cell)), layer_at(highest)});
      capacities[post.first] += cell_capacities[cell];
      capacities[post.end] -= cell_capacities[cell];
      if (post.first > 0 && !structure.graph.cells[cell].grounded) loads[post.first - 1] += structure.mass(cell);
    }
    std::partial_sum(capacities.begin(), capacities.end(), capacities.begin());
    std::partial_sum(loads.rbegin(), loads.rend(), loads.rbegin());
  }

  /// Its load, as a share of what it can carry.
  [[nodiscard]] double strain(size_t layer) const { return loads[layer] / std::max(capacities[layer], 1.0); }
};

}  // namespace

Statics::Statics(const Structure& structure) : structure_(structure) {
  const std::vector<Cell>& cells = structure.graph.cells;
  const std::vector<bool> whole(cells.size(), true);
  spans_ = spans_of(structure, whole, std::vector<float>(cells.size(), INFINITY));
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    spans_[cell] = std::max(structure.material(cell).span, spans_[cell] + kSpareSpan);
    capacities_.push_back(structure.material(cell).bearing * cells[cell].size.x * cells[cell].size.z);
  }
  for (const Cells& building : buildings_of(structure.graph, whole)) {
    const Layers layers(structure, whole, building, capacities_);
    for (const auto& [cell, first, end] : layers.posts) {
      double factor = 1;
      for (size_t layer = first; layer < end; ++layer) factor = std::max(factor, kReserve * layers.strain(layer));
      capacities_[cell] *= static_cast<float>(factor);
    }
  }
}

Statics::Cells Statics::stranded(const std::vector<bool>& standing) const {
  const std::vector<float> spans = spans_of(structure_, standing, spans_);
  Cells found;
  for (std::uint32_t cell = 0; cell < spans.size(); ++cell) {
    if (standing[cell] && std::isinf(spans[cell])) found.push_back(cell);
  }
  return found;
}

Statics::Cells Statics::overloaded(const std::vector<bool>& standing) const {
  Cells found;
  for (const Cells& building : buildings_of(structure_.graph, standing)) {
    const Layers layers(structure_, standing, building, capacities_);
    size_t failing = 0;
    while (failing < layers.loads.size() && layers.strain(failing) <= 1) ++failing;
    for (const auto& [cell, first, end] : layers.posts) {
      if (first <= failing && failing < end) found.push_back(cell);
    }
  }
  return found;
}

}  // namespace bitumen::sim
