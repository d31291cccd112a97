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

struct Footing {
  std::uint32_t place = 0;
  double rise = kInfinity;  ///< from the place to the ground
};

bool is_ground(const Primitive& primitive) { return static_cast<Material>(primitive.material) < Material::Water; }

/// The height of a triangle at `p`, if it lies over that point and is level enough to stand on.
std::optional<double> height_on(const std::array<Vec3, 3>& corners, Vec2 p) {
  const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  if (normal.z * kSteepestGround <= glm::length(Vec2(normal))) return std::nullopt;
  for (size_t i = 0; i < 3; ++i) {
    if (cross(corners[(i + 1) % 3] - corners[i], p - Vec2(corners[i])) < 0) return std::nullopt;
  }
  return corners[0].z - glm::dot(Vec2(normal), p - Vec2(corners[0])) / normal.z;
}

void add_footings(const Primitive& ground, std::span<const Vec3> places, const BoxIndex& index,
                  std::vector<Footing>& found) {
  for (size_t first = 0; first < ground.indices.size(); first += 3) {
    std::array<Vec3, 3> corners{};
    Box box;
    for (size_t i = 0; i < 3; ++i) box.add(corners[i] = from_glb(ground.vertices[ground.indices[first + i]].position));
    index.for_each(box, [&](std::uint32_t place) {
      if (const auto height = height_on(corners, places[place])) found.push_back({place, *height - places[place].z});
    });
  }
}

/// From each point up to the nearest ground; infinite where there is none.
std::vector<double> rises_at(std::span<const Chunk> chunks, std::span<glm::dvec3* const> points) {
  std::vector<Vec3> places;
  std::vector<Box> boxes;
  for (const glm::dvec3* point : points) boxes.emplace_back().add(places.emplace_back(from_glb(*point)));
  const BoxIndex index(std::move(boxes), kIndexCell);
  std::vector<std::vector<Footing>> found(chunks.size());
  for_each_in_parallel(chunks.size(), [&](size_t i) {
    for (const Primitive& primitive : chunks[i].primitives) {
      if (is_ground(primitive)) add_footings(primitive, places, index, found[i]);
    }
  });
  std::vector<double> rises(places.size(), kInfinity);
  for (const std::vector<Footing>& footings : found) {
    for (const auto& [place, rise] : footings) {
      if (std::abs(rise) < std::abs(rises[place])) rises[place] = rise;
    }
  }
  return rises;
}

/// Those of the props come first.
std::vector<glm::dvec3*> positions_of(Gameplay& gameplay) {
  std::vector<glm::dvec3*> points;
  for (std::vector<Marker>* markers : {&gameplay.props, &gameplay.derby}) {
    for (Marker& marker : *markers) points.push_back(&marker.position);
  }
  for (Path* path : {&gameplay.race, &gameplay.drag}) {
    for (glm::dvec3& point : *path) points.push_back(&point);
  }
  points.push_back(&gameplay.spawn.position);
  return points;
}

}  // namespace

void settle_markers(std::span<const Chunk> chunks, Gameplay& gameplay) {
  const std::vector<glm::dvec3*> points = positions_of(gameplay);
  const std::vector<double> rises = rises_at(chunks, points);
  std::vector<Marker> standing;
  for (size_t i = 0; i < points.size(); ++i) {
    if (std::abs(rises[i]) > kFurthestDrop) continue;
    points[i]->y += rises[i];
    if (i < gameplay.props.size()) standing.push_back(std::move(gameplay.props[i]));
  }
  gameplay.props = std::move(standing);
}

}  // namespace bitumen
