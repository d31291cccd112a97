#pragma once

#include <span>
#include <vector>

#include "pipeline/geometry/vec.hpp"

/// Curved surfaces, which can be cut and moved before `MeshBuilder::skin` takes them.
namespace bitumen {

struct SkinPoint {
  Vec3 position;
  Vec3 normal;
};

/// A convex and nearly flat face, anticlockwise from the front.
using Facet = std::vector<SkinPoint>;
using Skin = std::vector<Facet>;

using Curve = std::vector<Vec3>;
enum class Lofting : std::uint8_t { Open, Closed };

/// Joins ribs that have equally many points. Seen from the front with a rib running to the right, the next is above it.
/// Shading is smooth except across sharp edges.
Skin loft(std::span<const Curve> ribs, Lofting kind);

/// Turns an outline of (radius, distance along the unit vector `axis`) about it. It faces out where the distance grows.
Skin lathe(std::span<const Vec2> outline, Vec3 origin, Vec3 axis, int sides);

/// Draws an anticlockwise section along a path, and caps its ends. The section's y is as near to `up` as the path
/// allows, so no leg may run along `up`. Its x is to the left.
Skin sweep(std::span<const Vec2> section, std::span<const Vec3> path, Vec3 up);

/// The box between two opposite corners.
Skin cuboid(Vec3 corner, Vec3 opposite);

/// The same facet seen from behind, moved back by `depth`.
Facet back_of(Facet facet, double depth);

/// The points `p` for which `dot(outward, p) <= reach`.
struct HalfSpace {
  Vec3 outward;  ///< of length 1
  double reach = 0;
};

/// A convex volume.
using Volume = std::vector<HalfSpace>;

/// Returns the part of `facet` inside `volume`, which may have no corners, and adds the rest to `outside`.
Facet split(const Facet& facet, const Volume& volume, Skin& outside);

}  // namespace bitumen
