#pragma once

#include "pipeline/streets/contacts.hpp"

namespace bitumen {

/// The stretch of its own strand that shapes the surface at a segment.
inline Run planes_along(const Network& network, std::uint32_t segment) {
  return network.around(segment, network.reach(segment) + kContactMargin);
}

/// The plane of one segment, which runs on past its ends and sides.
class StreetPlane {
 public:
  struct Say {
    double fraction = 0;  ///< along the segment's line: outside [0, 1] past its ends
    double weight = 0;
  };

  StreetPlane(const Network& network, std::uint32_t segment)
      : StreetPlane(network.stations[segment], network.stations[segment + 1]) {}

  /// A plane counts for more the deeper a point is inside it, and fades past its ends. With no branch in this, a loop
  /// over points takes two at a time.
  [[nodiscard]] Say say_at(double x, double y) const {
    constexpr double kFadeLength = 3;
    const double fraction = ((x - start_.x) * heading_.x + (y - start_.y) * heading_.y) * per_metre_;
    const double to_left = heading_.x * (y - start_.y) - heading_.y * (x - start_.x);
    const double nearest = saturated(fraction);
    const double overshoot = (fraction - nearest) * length_;
    const double left = edges_.x + widening_.x * nearest;
    const double right = edges_.y + widening_.y * nearest;
    const double edge = (left + right + std::copysign(1.0, to_left) * (left - right)) / 2;
    const double depth = positive_part(kContactMargin + edge - std::sqrt(to_left * to_left + overshoot * overshoot));
    return {fraction, depth * depth * depth * length_ / (kFadeLength * kFadeLength + overshoot * overshoot)};
  }

 private:
  StreetPlane(const Station& a, const Station& b)
      : start_(a.at),
        length_(b.along - a.along),
        per_metre_(1 / length_),
        heading_((b.at - a.at) * per_metre_),
        edges_(a.edge[kLeft], a.edge[kRight]),
        widening_(Vec2(b.edge[kLeft], b.edge[kRight]) - edges_) {}

  Vec2 start_;
  double length_;
  double per_metre_;
  Vec2 heading_;
  Vec2 edges_;  ///< left and right
  Vec2 widening_;
};

/// The surface of a street is a weighted mean of the planes of the segments around: one smooth height field through
/// bends, merges and junctions. This calls `visit(other)` for each that may have a say on or beside `segment`.
template <class Visit>
void for_each_plane(const Network& network, const Contacts& contacts, std::uint32_t segment, Visit&& visit) {
  const auto [first, last] = planes_along(network, segment);
  for (std::uint32_t other = first; other < last; ++other) visit(other);
  const Mode mode = network.mode(segment);
  for (const Contact& contact : contacts.of(segment)) {
    const bool follows = contact.other >= first && contact.other < last;
    if (contact.relation == Relation::Level && !follows && network.mode(contact.other) <= mode) visit(contact.other);
  }
}

/// The surface at points on or beside `segment`. Where no plane reaches, it is that of the segment's nearest point.
template <size_t Count>
std::array<double, Count> surface_heights(const Network& network, const Contacts& contacts,
                                          const std::array<Vec2, Count>& points, std::uint32_t segment) {
  // Measured from a nearby height, so that a level surface comes out exactly level.
  const double base = network.stations[segment].height;
  // The compiler pairs up neighbouring numbers, but not the fields of neighbouring points.
  std::array<double, Count> xs{};
  std::array<double, Count> ys{};
  for (size_t i = 0; i < Count; ++i) {
    xs[i] = points[i].x;
    ys[i] = points[i].y;
  }
  std::array<double, Count> sums{};
  std::array<double, Count> totals{};
  for_each_plane(network, contacts, segment, [&](std::uint32_t other) {
    const StreetPlane plane(network, other);
    const double start = network.stations[other].height - base;
    const double rise = network.stations[other + 1].height - network.stations[other].height;
    for (size_t i = 0; i < Count; ++i) {
      const StreetPlane::Say say = plane.say_at(xs[i], ys[i]);
      sums[i] += (start + rise * say.fraction) * say.weight;
      totals[i] += say.weight;
    }
  });
  for (size_t i = 0; i < Count; ++i) {
    sums[i] = totals[i] > 0 ? base + sums[i] / totals[i]
                            : network.point(segment, saturated(offset_from(network, segment, points[i]).fraction)).z;
  }
  return sums;
}

double surface_height(const Network& network, const Contacts& contacts, Vec2 p, std::uint32_t segment);

/// How far each shared station may move without taking headroom that is needed.
struct Leeway {
  double low = -kInfinity;
  double high = kInfinity;
};

std::vector<Leeway> leeways_of(const Network& network, const Contacts& contacts, std::span<const std::uint32_t> shared);

}  // namespace bitumen
