#include "pipeline/streets/keep_clear.hpp"

#include "pipeline/parallel/parallel.hpp"
#include "pipeline/streets/ribbon.hpp"

namespace bitumen {
namespace {

constexpr double kCornerCell = 32;
/// Where streets meet, the surface strays a little from each one's own heights.
constexpr double kSurfaceSlack = 0.15;
constexpr double kVeryClose = 0.05;

Corridor corridor_of(const Network& network, std::uint32_t segment, Ring outline) {
  const double headroom = std::max(network.stations[segment].headroom, network.stations[segment + 1].headroom);
  return {std::move(outline), network.lowest(segment) - kDeckThickness,
          network.highest(segment) + headroom + kSurfaceSlack, segment};
}

Corridor corridor_of(const Network& network, const Corner& corner) {
  Corridor corridor = corridor_of(network, corner.segments[0], fillet(corner, Extent::Kerb));
  const Corridor second = corridor_of(network, corner.segments[1], {});
  corridor.bottom = std::min(corridor.bottom, second.bottom);
  corridor.top = std::max(corridor.top, second.top);
  return corridor;
}

bool overlaps_height(const Corridor& corridor, double bottom, double top) {
  return bottom < corridor.top && top > corridor.bottom + kDeckThickness - kSurfaceSlack;
}

/// Whether the segment from `a` to `b` comes within `reach` of a shape, or lies inside it.
bool comes_near(const Shape& shape, Vec2 a, Vec2 b, double reach) {
  const Box near = Box::around(a, b).grown(reach);
  for (const Ring& ring : shape) {
    for (size_t i = 0; i < ring.size(); ++i) {
      const Vec2 next = ring[i + 1 == ring.size() ? 0 : i + 1];
      if (near.touches(Box::around(ring[i], next)) && closest_approach(a, b, ring[i], next).distance < reach)
        return true;
    }
  }
  return contains(shape, a);
}

bool comes_near(const Shape& shape, const Ring& outline, double reach) {
  for (size_t i = 1; i < outline.size(); ++i) {
    if (comes_near(shape, outline[i - 1], outline[i], reach)) return true;
  }
  return false;
}

}  // namespace

KeepClear::KeepClear(const Network& network) : network_(network) {
  side_by_side([&] { segments_ = index_segments(network); },
               [&] {
                 std::vector<Box> boxes;
                 for (const Corner& corner : network.corners)
                   boxes.push_back(bounds_of(corners_.emplace_back(corridor_of(network, corner)).outline));
                 corner_index_ = {boxes, kCornerCell};
               });
}

bool KeepClear::blocks(Vec2 at, double radius, double bottom, double top) const {
  const Box box = Box{at, at}.grown(radius);
  bool blocked = false;
  segments_.for_each_unordered(box, [&](std::uint32_t segment) {
    if (blocked || network_.mode(segment) != Mode::Street) return;
    const Offset offset = offset_from(network_, segment, at);
    blocked =
        offset.distance < offset.road + radius && overlaps_height(corridor_of(network_, segment, {}), bottom, top);
  });
  corner_index_.for_each_unordered(box, [&](std::uint32_t i) {
    if (blocked || !overlaps_height(corners_[i], bottom, top)) return;
    blocked = comes_near({fillet(network_.corners[i], Extent::Road)}, at, at, radius);
  });
  return blocked;
}

std::vector<Corridor> KeepClear::corridors_over(const Shape& footprint) const {
  const Box box = bounds_of(footprint);
  std::vector<Corridor> found;
  for (const std::uint32_t segment : segments_.find(box)) {
    if (network_.mode(segment) != Mode::Street) continue;
    const Station& a = network_.stations[segment];
    const Station& b = network_.stations[segment + 1];
    const double reach = std::max({a.road[kLeft], a.road[kRight], b.road[kLeft], b.road[kRight]}) + kKerbWidth;
    if (!comes_near(footprint, a.at, b.at, reach + kVeryClose)) continue;
    found.push_back(corridor_of(network_, segment, ribbon(network_, {segment, segment + 1}, Extent::Kerb)));
  }
  for (const std::uint32_t i : corner_index_.find(box)) {
    if (comes_near(footprint, corners_[i].outline, kVeryClose)) found.push_back(corners_[i]);
  }
  return found;
}

}  // namespace bitumen
