#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <limits>

namespace bitumen {

/// The pipeline works in metres east (x), north (y) and up (z) of the origin. Only `to_glb` knows the GLB's frame.
using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

inline Vec3 to_glb(Vec3 p) { return {p.x, p.z, 0.0 - p.y}; }
inline Vec3 from_glb(Vec3 p) { return {p.x, 0.0 - p.z, p.y}; }

/// Positive where `b` points to the left of `a`.
inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline Vec2 left_of(Vec2 direction) { return {-direction.y, direction.x}; }

/// Unlike `std::max` and `std::clamp`, these compile to no branch, which the inner loops would often guess wrong.
inline double positive_part(double x) { return (x + std::abs(x)) / 2; }
inline double saturated(double fraction) { return 1 - positive_part(1 - positive_part(fraction)); }

/// The fraction of the way from `a` to `b` at which the segment is nearest to `p`.
inline double nearest_fraction(Vec2 p, Vec2 a, Vec2 b) {
  const double square = glm::dot(b - a, b - a);
  return square > 0 ? saturated(glm::dot(p - a, b - a) / square) : 0.0;
}

/// An axis-aligned box in plan; empty until a point is added.
struct Box {
  Vec2 min{kInfinity};
  Vec2 max{-kInfinity};

  void add(Vec2 p) {
    min = glm::min(min, p);
    max = glm::max(max, p);
  }
  void add(const Box& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
  }
  [[nodiscard]] static Box around(Vec2 a, Vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }
  [[nodiscard]] bool empty() const { return min.x > max.x || min.y > max.y; }
  [[nodiscard]] Vec2 size() const { return max - min; }
  [[nodiscard]] Vec2 centre() const { return (min + max) / 2.0; }
  [[nodiscard]] Box grown(double margin) const { return {min - margin, max + margin}; }
  [[nodiscard]] bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
  [[nodiscard]] bool touches(const Box& b) const {
    const Vec2 overlap = glm::min(max, b.max) - glm::max(min, b.min);
    return std::min(overlap.x, overlap.y) >= 0;
  }
};

}  // namespace bitumen
