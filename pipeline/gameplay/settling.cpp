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
  std::uint32_t prop = 0;
  double rise = kInfinity;  ///< from the prop to the ground
};

bool bears_props(const Primitive& primitive) { return static_cast<Material>(primitive.material) < Material::Water; }

/// The height of a triangle at `p`, if it lies over that point and is level enough to stand on.
std::optional<double> height_on(const std::array<Vec3, 3>& corners, Vec2 p) {
  const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  if (normal.z * kSteepestGround <= glm::length(Vec2(normal))) return std::nullopt;
  for (size_t i = 0; i < 3; ++i) {
    if (cross(corners[(i + 1) % 3] - corners[i], p - Vec2(corners[i])) < 0) return std::nullopt;
  }
  return corners[0].z - glm::dot(Vec2(normal), p - Vec2(corners[0])) / normal.z;
}

void add_footings(const Primitive& ground, std::span<const Vec3> props, const BoxIndex& index,
                  std::vector<Footing>& found) {
  for (size_t first = 0; first < ground.indices.size(); first += 3) {
    std::array<Vec3, 3> corners{};
    Box box;
    for (size_t i = 0; i < 3; ++i) box.add(corners[i] = from_glb(ground.vertices[ground.indices[first + i]].position));
    index.for_each(box, [&](std::uint32_t prop) {
      if (const auto height = height_on(corners, props[prop])) found.push_back({prop, *height - props[prop].z});
    });
  }
}

}  // namespace

void settle_props(std::span<const Chunk> chunks, std::vector<Marker>& props) {
  std::vector<Vec3> places;
  std::vector<Box> boxes;
  for (const Marker& prop : props) boxes.emplace_back().add(places.emplace_back(from_glb(prop.position)));
  const BoxIndex index(std::move(boxes), kIndexCell);
  std::vector<std::vector<Footing>> found(chunks.size());
  for_each_in_parallel(chunks.size(), [&](size_t i) {
    for (const Primitive& primitive : chunks[i].primitives) {
      if (bears_props(primitive)) add_footings(primitive, places, index, found[i]);
    }
  });

  std::vector<double> rises(props.size(), kInfinity);
  for (const std::vector<Footing>& footings : found) {
    for (const auto& [prop, rise] : footings) {
      if (std::abs(rise) < std::abs(rises[prop])) rises[prop] = rise;
    }
  }
  std::vector<Marker> settled;
  for (size_t i = 0; i < props.size(); ++i) {
    if (std::abs(rises[i]) <= kFurthestDrop) settled.emplace_back(std::move(props[i])).position.y += rises[i];
  }
  props = std::move(settled);
}

}  // namespace bitumen
