#include "pipeline/streets/keep_clear.hpp"

#include "pipeline/parallel/parallel.hpp"
#include "pipeline/streets/ribbon.hpp"

namespace bitumen {
namespace {

constexpr double kCornerCell = 32;
/// Where streets meet, the surface strays a little from each one's own heights.
constexpr double kSurfaceSlack = 0.15;
constexpr double kVeryClose = 0.05;

Corridor corridor_of(const Network& network, std::uint32_t segment) {
  const double headroom = std::max(network.stations[segment].headroom, network.stations[segment + 1].headroom);
  return {network.lowest(segment) - kDeckThickness, network.highest(segment) + headroom + kSurfaceSlack, segment};
}

Corridor corridor_round(const Network& network, std::uint32_t corner) {
  const Corridor first = corridor_of(network, network.corners[corner].segments[0]);
  const Corridor second = corridor_of(network, network.corners[corner].segments[1]);
  return {std::min(first.bottom, second.bottom), std::max(first.top, second.top), first.segment, corner};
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
                   boxes.push_back(bounds_of(fillets_.emplace_back(fillet(corner, Extent::Kerb))));
                 corner_index_ = {boxes, kCornerCell};
               });
}

bool KeepClear::blocks(Vec2 at, double radius, double bottom, double top) const {
  const Box box = Box{at, at}.grown(radius);
  bool blocked = false;
  segments_.for_each_unordered(box, [&](std::uint32_t segment) {
    if (blocked || network_.mode(segment) != Mode::Street) return;
    const Offset offset = offset_from(network_, segment, at);
    blocked = offset.distance < offset.road + radius && overlaps_height(corridor_of(network_, segment), bottom, top);
  });
  corner_index_.for_each_unordered(box, [&](std::uint32_t i) {
    if (blocked || !overlaps_height(corridor_round(network_, i), bottom, top)) return;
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
    found.push_back(corridor_of(network_, segment));
  }
  for (const std::uint32_t i : corner_index_.find(box)) {
    if (comes_near(footprint, fillets_[i], kVeryClose)) found.push_back(corridor_round(network_, i));
  }
  return found;
}

Shape KeepClear::outlines_of(std::span<const Corridor> corridors) const {
  Shape outlines;
  std::vector<std::uint32_t> segments;
  for (const Corridor& corridor : corridors) {
    corridor.corner == kNone ? segments.push_back(corridor.segment) : outlines.push_back(fillets_[corridor.corner]);
  }
  std::ranges::sort(segments);
  for (const Run run : runs_of(segments)) outlines.push_back(ribbon(network_, run, Extent::Kerb));
  return outlines;
}

}  // namespace bitumen
