#include "pipeline/verify/markers.hpp"

#include <fmt/core.h>

namespace bitumen::verify {
namespace {

/// Metres; less than a kerb, so that a marker at the height of the road but on the footpath is caught.
constexpr double kSeatingTolerance = 0.1;
constexpr double kPropClearance = 1.2;

std::optional<Finding> check_seating(const Marker& marker, const FaceGrid& grid) {
  const glm::dvec3 at = marker.position;
  const auto finding = [&](Flaw flaw, std::string cause) { return Finding{flaw, at, std::move(cause), marker.name}; };
  std::vector<FaceGrid::Crossing> solids = grid.plumb(at);
  std::erase_if(solids, [](const auto& crossing) { return !crossing.part->solid; });

  // Going up from inside a building, its roof comes before any underside.
  const auto over = std::ranges::find_if(solids, [&](const auto& c) { return c.height > at.y + kSeatingTolerance; });
  if (over != solids.end() && over->lie == Lie::Floor && over->part->surface == Surface::Structure) {
    return finding(Flaw::BuriedMarker, fmt::format("inside a building of {}", over->part->node));
  }
  std::erase_if(solids, [](const auto& crossing) { return crossing.lie != Lie::Floor; });
  if (solids.empty()) return finding(Flaw::FloatingMarker, "nothing solid is under it");
  const auto floor = std::ranges::min(solids, {}, [&](const auto& c) { return std::abs(c.height - at.y); });
  const double above = at.y - floor.height;
  if (std::abs(above) <= kSeatingTolerance) return std::nullopt;
  return finding(above > 0 ? Flaw::FloatingMarker : Flaw::BuriedMarker,
                 fmt::format("{:.2f} m {} {} of {}", std::abs(above), above > 0 ? "over" : "under",
                             floor.part->material, floor.part->node));
}

}  // namespace

Findings check_markers(const WrittenLevel& level, const FaceGrid& grid) {
  Findings findings;
  const auto check = [&](const Marker& marker) {
    if (auto finding = check_seating(marker, grid)) findings.push_back(std::move(*finding));
  };
  for (const Model::Node& node : level.model.nodes) {
    if (is_marker_name(node.marker.name)) check(node.marker);
    if (node.marker.name != "RacePath") continue;
    for (const size_t child : node.children) check(level.model.nodes[child].marker);
  }
  return findings;
}

Findings check_props(const Model& model, std::span<const Route> routes) {
  std::vector<const Marker*> props;
  for (const Model::Node& node : model.nodes) {
    if (is_prop(node.marker.name)) props.push_back(&node.marker);
  }
  const auto x_of = [](const Marker* prop) { return prop->position.x; };
  std::ranges::stable_sort(props, {}, x_of);

  Findings findings;
  for (const Route& route : routes) {
    for (size_t i = 1; route.kind == RouteKind::Player && i < route.path.size(); ++i) {
      const Path leg = {route.path[i - 1], route.path[i]};
      const auto [west, east] = std::minmax(leg[0].x, leg[1].x);
      const auto end = std::ranges::upper_bound(props, east + kPropClearance, {}, x_of);
      for (auto prop = std::ranges::lower_bound(props, west - kPropClearance, {}, x_of); prop != end; ++prop) {
        if (distance_to_path((*prop)->position, leg) >= kPropClearance) continue;
        findings.push_back({Flaw::Obstruction, (*prop)->position, (*prop)->name + " stands in the way", route.name});
      }
    }
  }
  return findings;
}

}  // namespace bitumen::verify
