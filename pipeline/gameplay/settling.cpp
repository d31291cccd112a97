#include "pipeline/gameplay/settling.hpp"

namespace bitumen {
namespace {

constexpr double kFurthestDrop = 0.6;

/// A parked car keeps the pitch between its axles.
Marker pitched(Marker prop, Vec3 normal) {
  if (prop.name.starts_with("PP_")) return prop;
  const Vec2 heading(from_glb(prop.forward));
  prop.forward = to_glb({heading, -glm::dot(Vec2(normal), heading) / normal.z});
  return prop;
}

/// Those of the props come first.
std::vector<glm::dvec3*> positions_of(Gameplay& gameplay) {
  std::vector<glm::dvec3*> points;
  for (std::vector<Marker>* markers : {&gameplay.props, &gameplay.derby}) {
    for (Marker& marker : *markers) points.push_back(&marker.position);
  }
  for (Path* path : {&gameplay.race, &gameplay.drag, &gameplay.battle.pickups, &gameplay.battle.cans}) {
    for (glm::dvec3& point : *path) points.push_back(&point);
  }
  for (PlacedHazard& hazard : gameplay.battle.hazards) points.push_back(&hazard.position);
  points.push_back(&gameplay.spawn.position);
  return points;
}

}  // namespace

void settle_markers(const Surfaces& surfaces, Gameplay& gameplay) {
  stand_on(surfaces.footings_at(places_to_settle(gameplay)), gameplay);
}

std::vector<Vec3> places_to_settle(Gameplay& gameplay) {
  std::vector<Vec3> places;
  for (const glm::dvec3* point : positions_of(gameplay)) places.push_back(from_glb(*point));
  return places;
}

void stand_on(std::span<const Footing> footings, Gameplay& gameplay) {
  const std::vector<glm::dvec3*> points = positions_of(gameplay);
  std::vector<Marker> standing;
  for (size_t i = 0; i < points.size(); ++i) {
    if (std::abs(footings[i].rise) > kFurthestDrop) continue;
    points[i]->y += footings[i].rise;
    if (i < gameplay.props.size()) standing.push_back(pitched(std::move(gameplay.props[i]), footings[i].normal));
  }
  gameplay.props = std::move(standing);
}

}  // namespace bitumen
