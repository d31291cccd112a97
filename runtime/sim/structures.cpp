#include "runtime/sim/structures.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/error.hpp"
#include "runtime/sim/pose.hpp"

namespace bitumen::sim {
namespace {

constexpr float kCellGridMetres = 2;
constexpr float kStructureGridMetres = 40;

Grid grid_of(const std::vector<Cell>& cells) {
  std::vector<Bounds> boxes(cells.size());
  std::ranges::transform(cells, boxes.begin(), [](const Cell& cell) {
    return Bounds{cell.centre - cell.reach(), cell.centre + cell.reach()};
  });
  return {std::move(boxes), kCellGridMetres};
}

std::optional<RayHit> cast_on(const Cell& cell, glm::vec3 from, glm::vec3 way, float reach) {
  const glm::vec3 start = cell.to_own(from - cell.centre);
  const glm::vec3 slope = cell.to_own(way);
  RayHit hit{.distance = -1, .surface = Surface::Structure};
  for (int axis = 0; axis < 3; ++axis) {
    const float half = std::copysign(cell.size[axis] / 2, slope[axis]);
    if (slope[axis] == 0 && std::abs(start[axis]) > std::abs(half)) return std::nullopt;
    if (slope[axis] == 0) continue;
    reach = std::min(reach, (half - start[axis]) / slope[axis]);
    const float entry = (-half - start[axis]) / slope[axis];
    if (entry <= hit.distance) continue;
    hit.distance = entry;
    hit.normal = cell.axis(axis) * (slope[axis] > 0 ? -1.0F : 1.0F);
  }
  hit.point = from + way * hit.distance;
  return hit.distance >= 0 && hit.distance <= reach ? std::optional(hit) : std::nullopt;
}

}  // namespace

Structure::Structure(std::string node_name, CellGraph cells)
    : node(std::move(node_name)), graph(std::move(cells)), holds(graph), grid(grid_of(graph.cells)) {}

void Structures::add(const Asset& asset, const std::filesystem::path& file) {
  for (const Asset::Node& node : asset.nodes) {
    if (node.cells.empty()) continue;
    try {
      all_.emplace_back(node.marker.name, parse_cells(node.cells));
    } catch (const DataError& error) {
      throw DataError(fmt::format("{}: the cells of {}: {}", file.string(), node.marker.name, error.what()));
    }
  }
  std::vector<Bounds> boxes(all_.size());
  std::ranges::transform(all_, boxes.begin(), [](const Structure& each) { return each.grid.extent(); });
  grid_ = Grid(std::move(boxes), kStructureGridMetres);
}

std::optional<RayHit> Structures::cast(glm::vec3 from, glm::vec3 to, const std::function<bool(CellId)>& counts) const {
  std::optional<RayHit> first;
  each_in(Bounds::of(from, to), [&](CellId id) {
    if (counts && !counts(id)) return;
    if (const auto hit = cast_on(cell(id), from, unit(to - from), first ? first->distance : distance(from, to)))
      first = hit;
  });
  return first;
}

}  // namespace bitumen::sim
