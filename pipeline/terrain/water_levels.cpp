#include "pipeline/terrain/water_levels.hpp"

#include <boost/pending/disjoint_sets.hpp>
#include <map>

#include "pipeline/terrain/coast.hpp"

namespace bitumen {
namespace {

constexpr double kShoreStep = 4;
constexpr double kMeetingGap = 0.5;
/// Up to this much fall in metres is taken for noise in the elevation data, and for high banks.
constexpr double kMostLevelFall = 6;
/// A river's height at a place is that of the lowest of its banks within this many metres.
constexpr double kValleyReach = 80;

/// The heights of the banks of one water, or of several that meet.
struct Banks {
  double lowest = kInfinity;
  double highest_low = -kInfinity;  ///< the highest, over all stretches, of each stretch's lowest bank
  bool sea = false;

  void add(const Banks& other) {
    lowest = std::min(lowest, other.lowest);
    highest_low = std::max(highest_low, other.highest_low);
    sea = sea || other.sea;
  }
  [[nodiscard]] bool level() const { return highest_low - lowest <= kMostLevelFall; }
};

Banks banks_of(const Area& water, const Terrain& terrain) {
  if (water.sea) return {terrain.sea_level() + kBankHeight, terrain.sea_level() + kBankHeight, true};
  // A stretch is a square large enough to hold both banks and to see past a bluff.
  constexpr double kStretch = 4 * kValleyReach;
  std::map<std::pair<int, int>, double> stretches;
  walk_shore(water.shape, kShoreStep, [&](Vec2 p, Vec2 /*outward*/) {
    const glm::ivec2 cell(glm::floor(p / kStretch));
    double& low = stretches.try_emplace({cell.x, cell.y}, kInfinity).first->second;
    low = std::min(low, terrain.height(p));
  });
  Banks banks;
  for (const auto& [cell, low] : stretches) banks.add({low, low});
  if (!water.flowing) banks.highest_low = banks.lowest;
  return banks;
}

/// For each area, the one that stands for all the waters that it meets, directly or through others.
std::vector<size_t> groups_of(const std::vector<Area>& areas, const ShapeIndex& waters) {
  boost::disjoint_sets_with_storage<> sets(areas.size());
  for (size_t i = 0; i < areas.size(); ++i) {
    if (areas[i].cover != Cover::Water) continue;
    walk_shore(areas[i].shape, kShoreStep, [&](Vec2 p, Vec2 outward) {
      if (const auto other = waters.first_at(p + outward * kMeetingGap)) sets.union_set(i, size_t{*other});
    });
  }
  std::vector<size_t> groups(areas.size());
  for (size_t i = 0; i < areas.size(); ++i) groups[i] = sets.find_set(i);
  return groups;
}

/// Each node that the surface of these rivers depends on.
std::vector<glm::ivec2> nodes_along(const std::vector<const Shape*>& rivers, const Terrain& terrain) {
  const ShapeIndex index(rivers);
  std::vector<bool> taken(terrain.heights().size());
  std::vector<glm::ivec2> nodes;
  const auto take = [&](glm::ivec2 node) {
    if (!taken[terrain.index(node)]) nodes.push_back(node);
    taken[terrain.index(node)] = true;
  };
  for (std::uint32_t i = 0; i < rivers.size(); ++i) {
    terrain.for_each_node(bounds_of(*rivers[i]), [&](glm::ivec2 node) {
      if (index.covers(i, terrain.position(node))) take(node);
    });
    walk_shore(*rivers[i], kShoreStep, [&](Vec2 p, Vec2 /*outward*/) {
      terrain.for_each_node(Box{p, p}.grown(terrain.spacing() + kShoreStep), take);
    });
  }
  return nodes;
}

}  // namespace

std::vector<std::optional<double>> water_levels(const Features& features, const ShapeIndex& waters,
                                                const Terrain& terrain) {
  const std::vector<Area>& areas = features.areas;
  const std::vector<size_t> groups = groups_of(areas, waters);
  std::vector<Banks> own(areas.size());
  std::vector<Banks> shared(areas.size());
  for (size_t i = 0; i < areas.size(); ++i) {
    if (areas[i].cover == Cover::Water) own[i] = banks_of(areas[i], terrain);
    shared[groups[i]].add(own[i]);
  }
  std::vector<std::optional<double>> levels(areas.size());
  for (size_t i = 0; i < areas.size(); ++i) {
    const Banks& group = shared[groups[i]];
    if (areas[i].cover != Cover::Water) continue;
    if (areas[i].sea || (group.sea && group.level())) {
      levels[i] = std::min(terrain.sea_level(), own[i].lowest - kBankHeight);
    } else if (group.level()) {
      levels[i] = group.lowest - kBankHeight;
    } else if (!areas[i].flowing) {
      levels[i] = own[i].lowest - kBankHeight;
    }
  }
  return levels;
}

Terrain river_surface(const std::vector<const Shape*>& rivers, const Terrain& terrain) {
  if (rivers.empty()) return {};
  const std::vector<glm::ivec2> nodes = nodes_along(rivers, terrain);
  Terrain banks = terrain;
  std::ranges::fill(banks.heights(), NAN);
  Terrain lowest = banks;
  for (const glm::ivec2 node : nodes) banks.at(node) = terrain.at(node);
  const auto for_each_near = [&](const Terrain& grid, glm::ivec2 node, const auto& visit) {
    const Vec2 p = grid.position(node);
    grid.for_each_node(Box{p, p}.grown(kValleyReach + 1), [&](glm::ivec2 near) {
      if (!std::isnan(grid.at(near))) visit(grid.at(near));
    });
  };
  for (const glm::ivec2 node : nodes) {
    lowest.at(node) = banks.at(node);
    for_each_near(banks, node, [&](float height) { lowest.at(node) = std::min(lowest.at(node), height); });
  }
  // Every one of the minima around a node has seen that node, so their mean is no higher than it.
  Terrain surface = terrain;
  for (const glm::ivec2 node : nodes) {
    Vec2 sum_and_count(0);
    for_each_near(lowest, node, [&](float height) { sum_and_count += Vec2(height, 1); });
    surface.at(node) = static_cast<float>(sum_and_count.x / sum_and_count.y);
  }
  surface.raise(-kBankHeight);
  return surface;
}

}  // namespace bitumen
