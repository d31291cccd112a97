#pragma once

#include "pipeline/geometry/polygon.hpp"

namespace bitumen {

/// A point well inside a shape, even one with a courtyard: the middle of its widest east-west span at half its depth.
Vec2 middle_of(const Shape& shape);

double distance_to_edge(const Shape& shape, Vec2 p);

/// The unit directions of the edges into and out of a corner.
std::pair<Vec2, Vec2> edges_at(const Ring& ring, size_t corner);

/// Its first edge runs along the unit vector `along`, for `size.x`.
Ring rectangle_at(Vec2 middle, Vec2 along, Vec2 size);

/// A ring with each edge moved `run` to its left, unless one would vanish or a corner is too sharp. Edges that are
/// not neighbours may come to cross.
std::optional<Ring> inset(const Ring& ring, double run);

/// Drops the points that only lie along a straight wall, and any ring that has no corners left.
void straighten(Shape& shape);

/// At right angles to a flat face, and twice as long as its area.
Vec3 area_normal(std::span<const Vec3> corners);

/// Whether the wall from `b0` to `b1` lies in the other for some way, and faces the same way.
bool walls_coincide(Vec2 a0, Vec2 a1, Vec2 b0, Vec2 b1);

/// Whether a wall of one lies in a wall of the other and faces the same way, so that both would be drawn there.
bool share_a_facade(const Shape& first, const Shape& second);

/// Drops the outer rings that are too small or thin to be a piece of a building.
Shape without_slivers(Shape shape);

}  // namespace bitumen
