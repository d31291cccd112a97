#pragma once

#include "pipeline/streets/contacts.hpp"

namespace bitumen {

/// The stretch of its own strand that shapes the surface at a segment.
inline Run planes_along(const Network& network, std::uint32_t segment) {
  return network.around(segment, network.reach(segment) + kContactMargin);
}

/// The surface of a street is a weighted mean of the planes of the segments around: one smooth height field through
/// bends, merges and junctions. This calls `visit(other, fraction, weight)` for each that may have a say at `p`,
/// which is on or beside `segment`. A plane counts for more the deeper the point is inside it, and fades past its ends.
template <class Visit>
void for_each_plane(const Network& network, const Contacts& contacts, Vec2 p, std::uint32_t segment, Visit&& visit) {
  constexpr double kFadeLength = 3;
  double total = 0;
  const auto add = [&](std::uint32_t other) {
    const Offset offset = offset_from(network, other, p);
    const double depth = positive_part(kContactMargin - offset.beyond_edge());
    const double length = network.length(other);
    const double overshoot = (offset.fraction - saturated(offset.fraction)) * length;
    const double weight = depth * depth * depth * length / (kFadeLength * kFadeLength + overshoot * overshoot);
    visit(other, offset.fraction, weight);
    total += weight;
  };
  const auto [first, last] = planes_along(network, segment);
  for (std::uint32_t other = first; other < last; ++other) add(other);
  const Mode mode = network.mode(segment);
  for (const Contact& contact : contacts.of(segment)) {
    const bool follows = contact.other >= first && contact.other < last;
    if (contact.relation == Relation::Level && !follows && network.mode(contact.other) <= mode) add(contact.other);
  }
  if (total == 0) visit(segment, saturated(offset_from(network, segment, p).fraction), 1.0);
}

double surface_height(const Network& network, const Contacts& contacts, Vec2 p, std::uint32_t segment);

/// How far each shared station may move without taking headroom that is needed.
struct Leeway {
  double low = -kInfinity;
  double high = kInfinity;
};

std::vector<Leeway> leeways_of(const Network& network, const Contacts& contacts, std::span<const std::uint32_t> shared);

}  // namespace bitumen
