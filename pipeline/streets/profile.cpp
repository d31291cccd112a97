#include "pipeline/streets/profile.hpp"

#include <boost/pending/disjoint_sets.hpp>

namespace bitumen {
namespace {

/// A shorter tunnel passes through a building or a bank, and is not worth two ramps.
constexpr double kShortestSunkenTunnel = 45;
constexpr double kWaterDepth = 0.3;
constexpr int kSpanSweeps = 200;

/// What each segment is built as: as tagged, except for short tunnels.
std::vector<Structure> segment_structures(const Features& features, const Network& network,
                                          std::span<const std::uint32_t> shared) {
  std::vector<Structure> structures(network.stations.size(), Structure::Surface);
  std::vector<std::uint32_t> tunnel_segments;
  boost::disjoint_sets_with_storage<> tunnels(network.stations.size());
  network.for_each_segment([&](std::uint32_t segment) {
    const Structure tagged = way_of(features, network, segment).structure;
    if (tagged == Structure::Bridge) structures[segment] = tagged;
    if (tagged != Structure::Tunnel) return;
    tunnel_segments.push_back(segment);
    tunnels.union_set(shared[segment], shared[segment + 1]);
  });
  std::vector<double> lengths(network.stations.size());
  for (const std::uint32_t segment : tunnel_segments)
    lengths[tunnels.find_set(shared[segment])] += network.length(segment);
  for (const std::uint32_t segment : tunnel_segments) {
    if (lengths[tunnels.find_set(shared[segment])] >= kShortestSunkenTunnel) structures[segment] = Structure::Tunnel;
  }
  return structures;
}

/// Stations of one strand that are all on a bridge or in a tunnel.
struct Span {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
};

std::vector<Span> spans_of(const Network& network, std::span<const Structure> structures) {
  std::vector<Span> spans;
  network.for_each_segment([&](std::uint32_t segment) {
    if (structures[segment] == Structure::Surface) return;
    if (spans.empty() || spans.back().last != segment) spans.push_back({segment, segment});
    ++spans.back().last;
  });
  return spans;
}

/// Stretches the spans like strings between the places where they meet the ground.
void stretch(const Network& network, std::span<const Span> spans, std::span<const std::uint32_t> shared,
             const std::vector<bool>& grounded, std::vector<Profile>& profiles) {
  const auto length = [&](Span span) { return network.stations[span.last].along - network.stations[span.first].along; };
  std::vector<Vec2> sums(profiles.size());
  for (int sweep = 0; sweep < kSpanSweeps; ++sweep) {
    for (const Span span : spans) sums[shared[span.first]] = sums[shared[span.last]] = Vec2(0);
    for (const Span span : spans) {
      const Vec2 middle((profiles[shared[span.first]].natural + profiles[shared[span.last]].natural) / 2, 1);
      for (const std::uint32_t end : {shared[span.first], shared[span.last]}) sums[end] += middle / length(span);
    }
    for (const Span span : spans) {
      for (const std::uint32_t end : {shared[span.first], shared[span.last]}) {
        if (!grounded[end]) profiles[end].natural = sums[end].x / sums[end].y;
      }
    }
  }
  for (const Span span : spans) {
    for (std::uint32_t i = span.first + 1; i < span.last; ++i) {
      const double fraction = (network.stations[i].along - network.stations[span.first].along) / length(span);
      profiles[i].natural =
          std::lerp(profiles[shared[span.first]].natural, profiles[shared[span.last]].natural, fraction);
    }
  }
}

}  // namespace

std::vector<Profile> natural_profiles(const Features& features, const Landform& landform, const Network& network) {
  const std::vector<std::uint32_t> shared = shared_stations(network);
  const std::vector<Structure> structures = segment_structures(features, network, shared);
  std::vector<Profile> profiles(network.stations.size());
  for (size_t i = 0; i < profiles.size(); ++i) {
    const double ground = landform.ground(network.stations[i].at);
    profiles[i] = {ground, ground, ground, ground};
  }
  std::vector<bool> grounded(profiles.size());
  network.for_each_segment([&](std::uint32_t segment) {
    for (const std::uint32_t end : {shared[segment], shared[segment + 1]}) {
      if (structures[segment] == Structure::Surface) grounded[end] = true;
      profiles[end].structure = grounded[end] ? Structure::Surface : structures[segment];
    }
  });
  if (!landform.flat()) stretch(network, spans_of(network, structures), shared, grounded, profiles);

  for (size_t i = 0; i < profiles.size(); ++i) {
    Profile& profile = profiles[i];
    if (profile.structure == Structure::Bridge) profile.target = std::max(profile.natural, profile.ground);
    if (profile.structure != Structure::Tunnel) continue;
    const Vec2 at = network.stations[i].at;
    if (const auto water = landform.water_at(at)) profile.surface = landform.water_level(*water, at) - kWaterDepth;
    profile.target = std::min(profile.natural, profile.surface - kTunnelDepth);
  }
  for (size_t i = 0; i < profiles.size(); ++i) profiles[i] = profiles[shared[i]];
  return profiles;
}

}  // namespace bitumen
