#include "pipeline/cells/support.hpp"

#include "formats/holds.hpp"
#include "pipeline/geometry/box_index.hpp"

namespace bitumen {
namespace {

constexpr float kInflation = 1.1F;
/// Cells that share less than this, in metres, only touch.
constexpr float kTouching = 0.02F;
constexpr double kIndexCell = 3;

Box inflated_plan(const Cell& cell) {
  const glm::vec3 reach = cell.reach() * kInflation;
  return {{cell.centre.x - reach.x, cell.centre.z - reach.z}, {cell.centre.x + reach.x, cell.centre.z + reach.z}};
}

/// How deep two cells are in each other along a direction, which is below zero across a gap. None if the gap is too
/// wide for their inflated boxes.
std::optional<float> overlap(const Cell& one, const Cell& other, glm::vec3 way) {
  const float reach = one.reach(way) + other.reach(way);
  const float apart = std::abs(dot(one.centre - other.centre, way));
  return apart < reach * kInflation ? std::optional(reach - apart) : std::nullopt;
}

void link(CellGraph& graph, CellPair pair) {
  const Cell& one = graph.cells[pair.first];
  const Cell& other = graph.cells[pair.second];
  const std::optional<float> in_height = overlap(one, other, {0, 1, 0});
  if (!in_height) return;
  float in_plan = INFINITY;
  for (const Cell* cell : {&one, &other}) {
    const std::optional<float> along = overlap(one, other, cell->along);
    const std::optional<float> across = overlap(one, other, cell->across());
    if (!along || !across || std::max(*along, *across) < kTouching) return;
    in_plan = std::min({in_plan, *along, *across});
  }
  if (std::max(in_plan, *in_height) < kTouching) return;
  if (in_plan <= *in_height) return graph.beside.push_back(pair);
  graph.rests.push_back(one.centre.y > other.centre.y ? pair : CellPair{pair.second, pair.first});
}

}  // namespace

void link_cells(CellGraph& graph) {
  std::vector<Box> plans(graph.cells.size());
  std::ranges::transform(graph.cells, plans.begin(), inflated_plan);
  const BoxIndex index(plans, kIndexCell);
  for (std::uint32_t cell = 0; cell < plans.size(); ++cell) {
    index.for_each(plans[cell], [&](std::uint32_t other) {
      if (other > cell) link(graph, {cell, other});
    });
  }
}

std::optional<size_t> first_unsupported(const CellGraph& graph) {
  const Holds holds(graph);
  std::vector<bool> reached(graph.cells.size());
  std::vector<std::uint32_t> open;
  const auto reach = [&](std::uint32_t cell) {
    if (!reached[cell]) open.push_back(cell);
    reached[cell] = true;
  };
  for (std::uint32_t cell = 0; cell < reached.size(); ++cell) {
    if (graph.cells[cell].grounded) reach(cell);
  }
  while (!open.empty()) {
    const std::uint32_t holder = open.back();
    open.pop_back();
    for (const std::uint32_t held : holds.held_by(holder)) reach(held);
  }
  const auto missed = std::ranges::find(reached, false);
  return missed == reached.end() ? std::nullopt : std::optional<size_t>(missed - reached.begin());
}

}  // namespace bitumen
