#include "pipeline/geometry/thinning.hpp"

namespace bitumen {
namespace {

/// A bit for each side of the box that the point is beyond.
int sides_beyond(const Box& box, Vec2 p) {
  return (p.x < box.min.x ? 1 : 0) | (p.x > box.max.x ? 2 : 0) | (p.y < box.min.y ? 4 : 0) | (p.y > box.max.y ? 8 : 0);
}

Ring cut_short(const Ring& ring, const Box& box) {
  constexpr size_t kFewestToThin = 64;
  if (ring.size() < kFewestToThin) return ring;
  Ring kept{ring.front()};
  for (size_t i = 1; i < ring.size(); ++i) {
    const Vec2 next = ring[(i + 1) % ring.size()];
    if ((sides_beyond(box, kept.back()) & sides_beyond(box, ring[i]) & sides_beyond(box, next)) == 0)
      kept.push_back(ring[i]);
  }
  return kept;
}

}  // namespace

Shape thinned(const Shape& shape, const Box& box) {
  Shape near;
  for (const Ring& ring : shape) {
    if (bounds_of(ring).touches(box)) near.push_back(cut_short(ring, box));
  }
  return near;
}

ThinningTree::ThinningTree(const Shape& shape, double widest)
    : whole_(shape), halves_(halves_of(shape, bounds_of(shape).grown(widest), widest)) {}

std::vector<ThinningTree::Half> ThinningTree::halves_of(const Shape& shape, const Box& box, double overlap) {
  constexpr size_t kFewestPoints = 1024;
  constexpr double kFewestOverlaps = 6;
  size_t points = 0;
  for (const Ring& ring : shape) points += ring.size();
  const int axis = box.size().x > box.size().y ? 0 : 1;
  if (points < kFewestPoints || box.size()[axis] < kFewestOverlaps * overlap) return {};
  std::vector<Half> halves(2, {box});
  halves[0].box.max[axis] = box.centre()[axis] + overlap / 2;
  halves[1].box.min[axis] = box.centre()[axis] - overlap / 2;
  for (Half& half : halves) {
    half.shape = thinned(shape, half.box);
    half.halves = halves_of(half.shape, half.box, overlap);
  }
  return halves;
}

const Shape& ThinningTree::within(const Box& box) const {
  const Shape* least = &whole_;
  for (std::span<const Half> halves = halves_;;) {
    const auto holder = std::ranges::find_if(
        halves, [&](const Half& half) { return half.box.contains(box.min) && half.box.contains(box.max); });
    if (holder == halves.end()) return *least;
    least = &holder->shape;
    halves = holder->halves;
  }
}

}  // namespace bitumen
