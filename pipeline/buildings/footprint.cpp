#include "pipeline/buildings/footprint.hpp"

namespace bitumen {
namespace {

constexpr double kSamePlane = 0.02;
constexpr double kLeastSharedWall = 0.2;
constexpr double kLeastThickness = 0.3;

bool is_sliver(const Ring& ring) {
  double perimeter = 0;
  for (size_t i = 0; i < ring.size(); ++i) perimeter += glm::distance(ring[i], ring[(i + 1) % ring.size()]);
  return std::abs(signed_area(ring)) < kLeastThickness * perimeter / 2;
}

bool walls_coincide(Vec2 a0, Vec2 a1, Vec2 b0, Vec2 b1) {
  const Vec2 run = a1 - a0;
  if (glm::dot(run, b1 - b0) <= 0) return false;
  const double square = glm::dot(run, run);
  const double offset = std::max(std::abs(cross(run, b0 - a0)), std::abs(cross(run, b1 - a0)));
  if (offset * offset > kSamePlane * kSamePlane * square) return false;
  const double shared = std::min(square, glm::dot(run, b1 - a0)) - std::max(0.0, glm::dot(run, b0 - a0));
  return shared > kLeastSharedWall * std::sqrt(square);
}

}  // namespace

Vec2 middle_of(const Shape& shape) {
  const Vec2 centre = bounds_of(shape).centre();
  std::vector<double> crossings;
  for_each_edge(shape, [&](Vec2 a, Vec2 b) {
    if ((a.y > centre.y) != (b.y > centre.y)) crossings.push_back(a.x + (b.x - a.x) * (centre.y - a.y) / (b.y - a.y));
  });
  std::sort(crossings.begin(), crossings.end());
  Vec2 middle = shape.front().front();
  double widest = 0;
  for (size_t i = 0; i + 1 < crossings.size(); i += 2) {
    if (crossings[i + 1] - crossings[i] <= widest) continue;
    widest = crossings[i + 1] - crossings[i];
    middle = {crossings[i] + widest / 2, centre.y};
  }
  return middle;
}

bool share_a_facade(const Shape& first, const Shape& second) {
  const Box reach = bounds_of(second).grown(kSamePlane);
  bool shared = false;
  for_each_edge(first, [&](Vec2 a0, Vec2 a1) {
    if (shared || !reach.touches(Box::around(a0, a1))) return;
    for_each_edge(second, [&](Vec2 b0, Vec2 b1) { shared = shared || walls_coincide(a0, a1, b0, b1); });
  });
  return shared;
}

Shape without_slivers(Shape shape) {
  std::erase_if(shape, is_sliver);
  // A thin rim goes with the hole that it surrounds.
  double perimeter = 0;
  for_each_edge(shape, [&](Vec2 a, Vec2 b) { perimeter += glm::distance(a, b); });
  if (area(shape) < kLeastThickness * perimeter / 2) shape.clear();
  return shape;
}

}  // namespace bitumen
