#include "pipeline/buildings/footprint.hpp"

namespace bitumen {
namespace {

constexpr double kSamePlane = 0.02;
constexpr double kLeastSharedWall = 0.2;
constexpr double kLeastThickness = 0.3;
constexpr double kStraightEnough = 0.05;
/// The most points that one straight wall may swallow, which bounds the search.
constexpr size_t kLongestRun = 32;
/// The cosine of a turn.
constexpr double kSharpestMitre = -0.9;

bool is_sliver(const Ring& ring) {
  double perimeter = 0;
  for (size_t i = 0; i < ring.size(); ++i) perimeter += glm::distance(ring[i], ring[(i + 1) % ring.size()]);
  return std::abs(signed_area(ring)) < kLeastThickness * perimeter / 2;
}

/// Whether every point between two of a ring's lies on the line that joins them.
bool runs_straight(const Ring& ring, size_t from, size_t to) {
  const Vec2 start = ring[from % ring.size()];
  const Vec2 end = ring[to % ring.size()];
  for (size_t i = from + 1; i < to; ++i) {
    const Vec2 p = ring[i % ring.size()];
    if (glm::distance(p, glm::mix(start, end, nearest_fraction(p, start, end))) > kStraightEnough) return false;
  }
  return true;
}

Ring corners_of(const Ring& ring) {
  // The point farthest from any other is surely a corner.
  const size_t first =
      std::ranges::max_element(ring, {}, [&](Vec2 p) { return glm::dot(p - ring[0], p - ring[0]); }) - ring.begin();
  Ring corners;
  corners.reserve(ring.size());
  for (size_t from = first, to = first; from < first + ring.size(); from = to) {
    corners.push_back(ring[from % ring.size()]);
    to = from + 1;
    while (to < first + ring.size() && to - from < kLongestRun && runs_straight(ring, from, to + 1)) ++to;
  }
  return corners;
}

}  // namespace

bool walls_coincide(Vec2 a0, Vec2 a1, Vec2 b0, Vec2 b1) {
  const Vec2 run = a1 - a0;
  if (glm::dot(run, b1 - b0) <= 0) return false;
  const double square = glm::dot(run, run);
  const double offset = std::max(std::abs(cross(run, b0 - a0)), std::abs(cross(run, b1 - a0)));
  if (offset * offset > kSamePlane * kSamePlane * square) return false;
  const double shared = std::min(square, glm::dot(run, b1 - a0)) - std::max(0.0, glm::dot(run, b0 - a0));
  return shared > kLeastSharedWall * std::sqrt(square);
}

double distance_to_edge(const Shape& shape, Vec2 p) {
  double nearest = kInfinity;
  for_each_edge(shape, [&](Vec2 a, Vec2 b) {
    const Vec2 away = p - glm::mix(a, b, nearest_fraction(p, a, b));
    nearest = std::min(nearest, glm::dot(away, away));
  });
  return std::sqrt(nearest);
}

std::pair<Vec2, Vec2> edges_at(const Ring& ring, size_t corner) {
  const size_t n = ring.size();
  return {glm::normalize(ring[corner] - ring[(corner + n - 1) % n]),
          glm::normalize(ring[(corner + 1) % n] - ring[corner])};
}

Ring rectangle_at(Vec2 middle, Vec2 along, Vec2 size) {
  const Vec2 ahead = along * size.x / 2.0;
  const Vec2 left = left_of(along) * size.y / 2.0;
  return {middle - ahead - left, middle + ahead - left, middle + ahead + left, middle - ahead + left};
}

std::optional<Ring> inset(const Ring& ring, double run) {
  const size_t n = ring.size();
  Ring moved(n);
  for (size_t i = 0; i < n; ++i) {
    const auto [in, out] = edges_at(ring, i);
    if (glm::dot(in, out) < kSharpestMitre) return std::nullopt;
    moved[i] = ring[i] + left_of(in + out) * (run / (1 + glm::dot(in, out)));
  }
  for (size_t i = 0; i < n; ++i) {
    const size_t next = (i + 1) % n;
    if (glm::dot(moved[next] - moved[i], ring[next] - ring[i]) <= 0) return std::nullopt;
  }
  return moved;
}

void straighten(Shape& shape) {
  for (Ring& ring : shape) ring = corners_of(ring);
  std::erase_if(shape, [](const Ring& ring) { return ring.size() < 3; });
}

Vec3 area_normal(std::span<const Vec3> corners) {
  Vec3 normal(0);
  for (size_t i = 2; i < corners.size(); ++i)
    normal += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  return normal;
}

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
