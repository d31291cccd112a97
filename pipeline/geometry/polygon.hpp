#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// In a metre. Outlines are cut and overlaid on a grid this fine.
inline constexpr double kMillimetres = 1000;

/// A closed outline whose first point is not repeated.
using Ring = std::vector<Vec2>;

/// A region of the plan: outer rings run anticlockwise and holes clockwise, so the inside is always on the left.
using Shape = std::vector<Ring>;

/// Calls `visit(a, b)` for each edge, with the inside on its left.
template <class Visit>
void for_each_edge(const Shape& shape, Visit&& visit) {
  for (const Ring& ring : shape) {
    for (size_t i = 0; i < ring.size(); ++i) visit(ring[i], ring[i + 1 == ring.size() ? 0 : i + 1]);
  }
}

/// Positive for an anticlockwise ring.
double signed_area(std::span<const Vec2> ring);
double area(const Shape& shape);

Box bounds_of(std::span<const Vec2> points);
Box bounds_of(const Shape& shape);
Ring ring_of(const Box& box);

/// What the edge from `a` to `b` adds to the number of times that a ring winds around `p`.
inline int winding_step(Vec2 a, Vec2 b, Vec2 p) {
  const bool rises = b.y > p.y;
  if ((a.y > p.y) == rises || (cross(b - a, p - a) > 0) != rises) return 0;
  return rises ? 1 : -1;
}

/// Whether the rings wind around `p`.
bool contains(const Shape& shape, Vec2 p);

/// The unit direction of the longest edge.
Vec2 longest_wall(const Ring& ring);

/// The part of a ring to the left of the line from `a` through `b`. Pieces stay linked along that line.
void keep_left(Ring& ring, Vec2 a, Vec2 b);

/// Adds to `shape` the parts of `rings` inside the box: a quick cut that spares the clipper a large outline.
void add_cropped(Shape& shape, const Shape& rings, const Box& box);

/// The fractions of the way from `a` to `b` between which that segment is inside the box.
std::optional<std::pair<double, double>> span_inside(const Box& box, Vec2 a, Vec2 b);

/// Where two segments are nearest to each other, as fractions along each.
struct Approach {
  double first = 0;
  double second = 0;
  double distance = 0;
};
Approach closest_approach(Vec2 a0, Vec2 a1, Vec2 b0, Vec2 b1);

}  // namespace bitumen
