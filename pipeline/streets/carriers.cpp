#include "pipeline/streets/carriers.hpp"

namespace bitumen {
namespace {

/// A way that is tagged as a bridge but sunk deeper than this is a cutting.
constexpr double kDeepestBridge = 1;
/// Ground shorter than this between two bridges or two tunnels becomes part of them.
constexpr double kShortestGround = 20;
constexpr double kShallowestFill = 3;
constexpr double kCeilingSlope = 0.05;

double depth_of(const Network& network, std::span<const Profile> profiles, std::uint32_t segment) {
  return std::min(profiles[segment].surface - network.stations[segment].height,
                  profiles[segment + 1].surface - network.stations[segment + 1].height);
}

Carrier as_tagged(Structure structure, double depth) {
  if (structure == Structure::Bridge && depth < kDeepestBridge) return Carrier::Bridge;
  if (structure == Structure::Tunnel && depth >= kHeadroom + kLeastCover) return Carrier::Tunnel;
  return Carrier::Ground;
}

/// Makes one of two stacked segments a structure, and says whether that changed anything.
bool separate(const Features& features, std::span<const Profile> profiles, std::uint32_t upper, std::uint32_t lower,
              Network& network) {
  Carrier& above = network.stations[upper].carrier;
  Carrier& below = network.stations[lower].carrier;
  if (above == Carrier::Bridge || below == Carrier::Tunnel) return false;
  const bool tagged = way_of(features, network, lower).structure == Structure::Tunnel;
  const bool buried = depth_of(network, profiles, lower) >= (tagged ? kShallowestFill : kHeadroom + kLeastCover);
  if (above == Carrier::Tunnel || buried) {
    below = Carrier::Tunnel;
  } else {
    above = Carrier::Bridge;
  }
  return true;
}

void fill_gaps(std::span<const Profile> profiles, const Strand& strand, Network& network) {
  std::uint32_t before = kNone;
  for (std::uint32_t segment = strand.first; segment < strand.last; ++segment) {
    const Station& station = network.stations[segment];
    if (station.carrier == Carrier::Ground) continue;
    if (before != kNone && network.stations[before].carrier == station.carrier &&
        station.along - network.stations[before + 1].along < kShortestGround) {
      for (std::uint32_t i = before + 1; i < segment; ++i) {
        const bool buried = depth_of(network, profiles, i) >= kShallowestFill;
        if (buried == (station.carrier == Carrier::Tunnel)) network.stations[i].carrier = station.carrier;
      }
    }
    before = segment;
  }
}

}  // namespace

void choose_carriers(const Features& features, std::span<const Profile> profiles, const Contacts& contacts,
                     Network& network) {
  network.for_each_segment([&](std::uint32_t segment) {
    Station& station = network.stations[segment];
    station.carrier = as_tagged(features.ways[station.way].structure, depth_of(network, profiles, segment));
  });
  std::vector<std::pair<std::uint32_t, std::uint32_t>> stacks;
  contacts.for_each_pair([&](std::uint32_t segment, const Contact& contact) {
    const auto [upper, lower] = network.by_height(segment, contact.other);
    const double gap = network.lowest(upper) - network.highest(lower);
    if (gap < kLeastClearance / 2) return;
    const Overlap overlap = overlap_of(network, segment, contact);
    if (gap < kLeastClearance && !(contact.stacked() && overlap == Overlap::Core)) return;
    if (overlap == Overlap::Core || (contact.stacked() && overlap != Overlap::None)) stacks.emplace_back(upper, lower);
  });
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& [upper, lower] : stacks) changed |= separate(features, profiles, upper, lower, network);
  }
  for (const Strand& strand : network.strands) fill_gaps(profiles, strand, network);
}

void fit_ceilings(const Contacts& contacts, Network& network) {
  const auto lower_to = [&](std::uint32_t station, double headroom) {
    double& own = network.stations[station].headroom;
    own = std::max(kLeastHeadroom, std::min(own, headroom));
  };
  network.for_each_segment([&](std::uint32_t segment) {
    for (const Contact& contact : contacts.of(segment)) {
      if (contact.relation != Relation::Under) continue;
      const double headroom = network.lowest(contact.other) - network.highest(segment) - kDeckThickness;
      for (const std::uint32_t station : {segment, segment + 1}) lower_to(station, headroom);
    }
  });
  for (const Strand& strand : network.strands) {
    for (std::uint32_t i = strand.first; i < strand.last; ++i) {
      lower_to(i + 1, network.stations[i].headroom + kCeilingSlope * network.length(i));
    }
    for (std::uint32_t i = strand.last; i > strand.first; --i) {
      lower_to(i - 1, network.stations[i].headroom + kCeilingSlope * network.length(i - 1));
    }
  }
}

}  // namespace bitumen
