#include "pipeline/geometry/polygon.hpp"

namespace bitumen {

double signed_area(std::span<const Vec2> ring) {
  double twice = 0;
  for (size_t i = 2; i < ring.size(); ++i) twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
  return twice / 2;
}

double area(const Shape& shape) {
  double sum = 0;
  for (const Ring& ring : shape) sum += signed_area(ring);
  return sum;
}

Box bounds_of(std::span<const Vec2> points) {
  Box box;
  for (const Vec2 p : points) box.add(p);
  return box;
}

Box bounds_of(const Shape& shape) {
  Box box;
  for (const Ring& ring : shape) {
    for (const Vec2 p : ring) box.add(p);
  }
  return box;
}

Ring ring_of(const Box& box) { return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}; }

bool contains(const Shape& shape, Vec2 p) {
  int winding = 0;
  for (const Ring& ring : shape) {
    if (ring.empty()) continue;
    Vec2 a = ring.back();
    for (const Vec2 b : ring) {
      winding += winding_step(a, b, p);
      a = b;
    }
  }
  return winding != 0;
}

void keep_left(Ring& ring, Vec2 a, Vec2 b) {
  if (std::ranges::all_of(ring, [&](Vec2 p) { return cross(b - a, p - a) >= 0; })) return;
  const auto count = std::ssize(ring);
  Vec2 from = ring.back();
  double from_side = cross(b - a, from - a);
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    const Vec2 to = ring[i];
    const double to_side = cross(b - a, to - a);
    if (from_side * to_side < 0) ring.push_back(from + (to - from) * (from_side / (from_side - to_side)));
    if (to_side >= 0) ring.push_back(to);
    from = to;
    from_side = to_side;
  }
  ring.erase(ring.begin(), ring.begin() + count);
}

void add_cropped(Shape& shape, const Shape& rings, const Box& box) {
  const Ring corners = ring_of(box);
  for (const Ring& ring : rings) {
    const Box bounds = bounds_of(ring);
    if (!bounds.touches(box)) continue;
    Ring kept = ring;
    if (!box.contains(bounds.min) || !box.contains(bounds.max)) {
      for (size_t i = 0; i < corners.size(); ++i) keep_left(kept, corners[i], corners[(i + 1) % corners.size()]);
    }
    if (kept.size() >= 3) shape.push_back(std::move(kept));
  }
}

std::optional<std::pair<double, double>> span_inside(const Box& box, Vec2 a, Vec2 b) {
  double enter = 0;
  double leave = 1;
  for (int axis = 0; axis < 2; ++axis) {
    const double run = b[axis] - a[axis];
    if (run == 0) {
      if (a[axis] < box.min[axis] || a[axis] > box.max[axis]) return std::nullopt;
      continue;
    }
    const double at_min = (box.min[axis] - a[axis]) / run;
    const double at_max = (box.max[axis] - a[axis]) / run;
    enter = std::max(enter, std::min(at_min, at_max));
    leave = std::min(leave, std::max(at_min, at_max));
  }
  if (enter > leave) return std::nullopt;
  return std::pair{enter, leave};
}

Approach closest_approach(Vec2 a0, Vec2 a1, Vec2 b0, Vec2 b1) {
  const Vec2 a = a1 - a0;
  const Vec2 b = b1 - b0;
  if (const double turn = cross(a, b); turn != 0) {
    const double first = cross(b0 - a0, b) / turn;
    const double second = cross(b0 - a0, a) / turn;
    if (first >= 0 && first <= 1 && second >= 0 && second <= 1) return {first, second, 0};
  }
  Approach best{0, 0, kInfinity};
  const auto consider = [&](double first, double second) {
    const Vec2 gap = (a0 + a * first) - (b0 + b * second);
    if (const double square = glm::dot(gap, gap); square < best.distance) best = {first, second, square};
  };
  consider(0, nearest_fraction(a0, b0, b1));
  consider(1, nearest_fraction(a1, b0, b1));
  consider(nearest_fraction(b0, a0, a1), 0);
  consider(nearest_fraction(b1, a0, a1), 1);
  best.distance = std::sqrt(best.distance);
  return best;
}

Vec2 longest_wall(const Ring& ring) {
  Vec2 longest(0);
  for (size_t i = 0; i < ring.size(); ++i) {
    const Vec2 wall = ring[(i + 1) % ring.size()] - ring[i];
    if (glm::dot(wall, wall) > glm::dot(longest, longest)) longest = wall;
  }
  return glm::normalize(longest);
}

}  // namespace bitumen
