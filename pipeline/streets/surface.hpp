#pragma once

#include "pipeline/streets/contacts.hpp"

namespace bitumen {

/// The surface of a street is a weighted mean of the planes of the segments around: one smooth height field through
/// bends, merges and junctions. This calls `visit(other, fraction, weight)` for each that has a say at `p`, which is
/// on or beside `segment`. A plane counts for more the deeper the point is inside it, and fades past its ends.
template <class Visit>
void for_each_plane(const Network& network, const Contacts& contacts, Vec2 p, std::uint32_t segment, Visit&& visit) {
  constexpr double kFadeLength = 3;
  bool found = false;
  const auto add = [&](std::uint32_t other) {
    const Offset offset = offset_from(network, other, p);
    const double depth = kContactMargin - offset.beyond_edge();
    if (depth <= 0) return;
    const double length = network.length(other);
    const double overshoot = std::max({0.0, -offset.fraction, offset.fraction - 1}) * length;
    visit(other, offset.fraction, depth * depth * depth * length / (kFadeLength * kFadeLength + overshoot * overshoot));
    found = true;
  };
  const auto [first, last] = network.around(segment, network.reach(segment) + kContactMargin);
  for (std::uint32_t other = first; other < last; ++other) add(other);
  const Mode mode = network.mode(segment);
  for (const Contact& contact : contacts.of(segment)) {
    const bool follows = contact.other >= first && contact.other < last;
    if (contact.relation == Relation::Level && !follows && network.mode(contact.other) <= mode) add(contact.other);
  }
  if (!found) visit(segment, std::clamp(offset_from(network, segment, p).fraction, 0.0, 1.0), 1.0);
}

double surface_height(const Network& network, const Contacts& contacts, Vec2 p, std::uint32_t segment);

/// How far each shared station may move without taking headroom that is needed.
struct Leeway {
  double low = -kInfinity;
  double high = kInfinity;
};

std::vector<Leeway> leeways_of(const Network& network, const Contacts& contacts, std::span<const std::uint32_t> shared);

}  // namespace bitumen
