#include "pipeline/ground/forecourts.hpp"

namespace bitumen {
namespace {

/// Enough to reach the footpath across a usual setback.
constexpr double kDepth = 10;
constexpr double kLeastArea = 450;
constexpr double kLeastHeight = 14;

bool is_urban(const Building& building) {
  if (building.use == BuildingUse::House || building.use == BuildingUse::Shed || building.footprint.empty())
    return false;
  if (building.use == BuildingUse::Commercial || building.height.value_or(0) >= kLeastHeight) return true;
  return !building.part && area(building.footprint) >= kLeastArea;
}

/// Square to the longest wall.
Ring rectangle_round(const Ring& outline) {
  const Vec2 axis = longest_wall(outline);
  Box extent;
  for (const Vec2 p : outline) extent.add({glm::dot(p, axis), cross(axis, p)});
  Ring corners = ring_of(extent.grown(kDepth));
  for (Vec2& p : corners) p = axis * p.x + left_of(axis) * p.y;
  return corners;
}

}  // namespace

std::vector<Ring> forecourts_of(const Features& features) {
  std::vector<Ring> forecourts;
  for (const Building& building : features.buildings) {
    if (!is_urban(building)) continue;
    for (const Ring& ring : building.footprint) {
      if (signed_area(ring) > 0) forecourts.push_back(rectangle_round(ring));
    }
  }
  return forecourts;
}

}  // namespace bitumen
