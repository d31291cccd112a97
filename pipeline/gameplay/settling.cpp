#include "pipeline/gameplay/settling.hpp"

#include <array>
#include <optional>

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/geometry/material.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kFurthestDrop = 0.6;
constexpr double kSteepestGround = 0.7;
constexpr double kIndexCell = 16;

/// The ground that was found for one of the places.
struct Found {
  std::uint32_t place = 0;
  Footing footing;
};

bool is_ground(const Primitive& primitive) { return static_cast<Material>(primitive.material) < Material::Water; }

/// None unless the triangle lies over `at`, and is level enough to stand on.
std::optional<Footing> footing_on(const std::array<Vec3, 3>& corners, Vec3 at) {
  const Vec2 p(at);
  const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  if (normal.z * kSteepestGround <= glm::length(Vec2(normal))) return std::nullopt;
  for (size_t i = 0; i < 3; ++i) {
    if (cross(corners[(i + 1) % 3] - corners[i], p - Vec2(corners[i])) < 0) return std::nullopt;
  }
  return Footing{corners[0].z - glm::dot(Vec2(normal), p - Vec2(corners[0])) / normal.z - at.z, normal};
}

void add_footings(const Primitive& ground, std::span<const Vec3> places, const BoxIndex& index,
                  std::vector<Found>& found) {
  for (size_t first = 0; first < ground.indices.size(); first += 3) {
    std::array<Vec3, 3> corners{};
    Box box;
    for (size_t i = 0; i < 3; ++i) box.add(corners[i] = from_glb(ground.vertices[ground.indices[first + i]].position));
    index.for_each_unordered(box, [&](std::uint32_t place) {
      if (const auto footing = footing_on(corners, places[place])) found.push_back({place, *footing});
    });
  }
}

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

void settle_markers(std::span<const Chunk> chunks, Gameplay& gameplay) {
  stand_on(footings_at(chunks, places_to_settle(gameplay)), gameplay);
}

std::vector<Vec3> places_to_settle(Gameplay& gameplay) {
  std::vector<Vec3> places;
  for (const glm::dvec3* point : positions_of(gameplay)) places.push_back(from_glb(*point));
  return places;
}

std::vector<Footing> footings_at(std::span<const Chunk> chunks, std::span<const Vec3> places) {
  std::vector<Box> boxes;
  for (const Vec3 place : places) boxes.emplace_back().add(place);
  const BoxIndex index(boxes, kIndexCell);
  std::vector<std::vector<Found>> found(chunks.size());
  for_each_in_parallel(chunks.size(), [&](size_t i) {
    for (const Primitive& primitive : chunks[i].primitives) {
      if (is_ground(primitive)) add_footings(primitive, places, index, found[i]);
    }
  });
  std::vector<Footing> nearest(places.size());
  for (const std::vector<Found>& some : found) {
    for (const auto& [place, footing] : some) {
      if (std::abs(footing.rise) < std::abs(nearest[place].rise)) nearest[place] = footing;
    }
  }
  return nearest;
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
