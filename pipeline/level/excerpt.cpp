#include "pipeline/level/excerpt.hpp"

#include "pipeline/buildings/kinship.hpp"
#include "pipeline/geometry/thinning.hpp"
#include "pipeline/level/picking.hpp"
#include "pipeline/level/street_excerpt.hpp"

namespace bitumen {
namespace {

/// The farthest that meshing looks from a tile or a building, in metres: from a stop line to the far arms of its
/// junction.
constexpr double kMargin = 64;
/// The same for another building: to the corner of its forecourt.
constexpr double kBuildingMargin = 16;

std::vector<Box> families_of(const std::vector<Building>& buildings, const BoxIndex& footprints) {
  const std::vector<Kinship> kin = find_kinship(buildings, footprints);
  std::vector<Box> families(buildings.size());
  for (size_t i = 0; i < kin.size(); ++i) families[kin[i].facade_from].add(bounds_of(buildings[i].footprint));
  for (size_t i = 0; i < kin.size(); ++i) families[i] = families[kin[i].facade_from];
  return families;
}

/// Holds any rectangle round the building, however it is turned.
Box forecourt_of(const Building& building) {
  const Box box = bounds_of(building.footprint);
  return box.empty() ? box : Box{box.centre(), box.centre()}.grown(glm::length(box.size()) / std::sqrt(2.0));
}

/// Ways that are meshed from their own points, and not only through their stations.
BoxIndex index_paths(const Site& site) {
  const std::vector<Way>& ways = site.features().ways;
  std::vector<bool> in_network(ways.size());
  for (const Station& station : site.network().stations) in_network[station.way] = true;
  return index_by(ways, [&](const Way& way) {
    return way.crossing || !in_network[&way - ways.data()] ? bounds_of(way.points).grown(way.width) : Box();
  });
}

const auto kAtPoint = [](const auto& item) { return Box{item.at, item.at}; };

}  // namespace

Excerpter::Excerpter(const Site& site, const std::vector<BayLine>& bay_lines)
    : site_(site),
      bay_lines_(bay_lines),
      footprints_(index_buildings(site.features().buildings)),
      forecourts_(index_by(site.features().buildings, forecourt_of)),
      paths_(index_paths(site)),
      areas_(index_by(site.features().areas, [](const Area& area) { return bounds_of(area.shape); })),
      bays_(index_by(bay_lines, [](const BayLine& line) { return bounds_of(line); })),
      trees_(index_by(site.features().scenery.trees, kAtPoint)),
      seats_(index_by(site.features().scenery.seats, kAtPoint)),
      boundaries_(
          index_by(site.features().scenery.boundaries, [](const Boundary& line) { return bounds_of(line.points); })) {
  families_ = families_of(site.features().buildings, footprints_);
}

Box Excerpter::with_buildings(const Box& box) const {
  Box reach = box;
  footprints_.for_each(box, [&](std::uint32_t building) { reach.add(families_[building]); });
  return reach;
}

std::vector<std::uint32_t> Excerpter::ways_in(const Box& reach, const Network& part) const {
  Picks ways = paths_.find(reach);
  for (const Station& station : part.stations) {
    if (ways.empty() || ways.back() != station.way) ways.push_back(station.way);
  }
  sort_and_merge(ways);
  return ways;
}

Excerpt Excerpter::cut(const Box& box) const {
  const Features& whole = site_.features();
  const Box built = with_buildings(box);
  const Box reach = built.grown(kMargin);
  Streets streets = streets_in(site_, reach);
  const Picks ways = ways_in(reach, streets.network);
  for (Station& station : streets.network.stations) station.way = place_among(ways, station.way);
  const Picks areas = areas_.find(reach);
  Picks buildings = footprints_.find(built.grown(kBuildingMargin));
  append(buildings, forecourts_.find(box.grown(kBuildingMargin)));
  sort_and_merge(buildings);

  Features features{.origin = whole.origin,
                    .bounds = whole.bounds,
                    .box = whole.box,
                    .traffic_side = whole.traffic_side,
                    .ways = picked(whole.ways, ways),
                    .areas = picked(whole.areas, areas),
                    .buildings = picked(whole.buildings, buildings)};
  for (Area& area : features.areas) area.shape = thinned(area.shape, reach);
  return {reach, std::move(features), site_.landform().within(reach, areas), std::move(streets),
          picked(bay_lines_, bays_.find(reach))};
}

Scenery Excerpter::scenery_in(const Box& box) const {
  const Scenery& whole = site_.features().scenery;
  return {.trees = picked(whole.trees, trees_.find(box)),
          .seats = picked(whole.seats, seats_.find(box)),
          .boundaries = picked(whole.boundaries, boundaries_.find(box))};
}

}  // namespace bitumen
