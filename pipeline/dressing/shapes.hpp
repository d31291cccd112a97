#pragma once

#include "pipeline/geometry/mesh_builder.hpp"

/// The pieces that trees, street furniture and landmarks are drawn with.
namespace bitumen {

inline constexpr Vec3 kUpward{0, 0, 1};
/// How far a leg goes into the ground, so that no slope shows its foot.
inline constexpr double kSunk = 0.6;

/// A tapering rod with open ends.
void add_rod(MeshBuilder& mesh, Material material, Vec3 from, Vec3 to, Vec2 radii, int sides);
/// A square bar with closed ends.
void add_bar(MeshBuilder& mesh, Material material, Vec3 from, Vec3 to, double thickness);
/// A curved rod in the plane that is square to `across`, tapering between two radii.
void add_bough(MeshBuilder& mesh, Material material, std::span<const Vec3> path, Vec3 across, Vec2 radii);
/// A flat face that is seen from both sides.
void add_leaf(MeshBuilder& mesh, Material material, std::vector<Vec3> corners);

/// A ball of foliage.
struct Clump {
  Vec3 centre{0};
  Vec3 radii{1};
  Material material = Material::Leaves;
};

/// Lumpy clumps that stay within their radii, without the faces that one hides of another.
void add_foliage(MeshBuilder& mesh, std::span<const Clump> clumps, int sides, int seed);

}  // namespace bitumen
