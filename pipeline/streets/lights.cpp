#include "pipeline/streets/lights.hpp"

namespace bitumen {
namespace {

/// Mappers put a signal either on the junction or at each stop line before it.
constexpr double kStopLineReach = 30;
constexpr double kJunctionCell = 128;

bool is_public_junction(const Features& features, const Network& network, const Junction& junction) {
  const auto is_public_arm = [&](Arm arm) {
    return is_public(way_of(features, network, network.end_segment(arm)).kind);
  };
  return std::ranges::count_if(junction.arms, is_public_arm) > 2;
}

/// Whether each junction is the nearest to some mapped signal.
std::vector<bool> nearest_to_signals(const Features& features, const Network& network) {
  std::vector<Box> boxes(network.junctions.size());
  for (size_t i = 0; i < boxes.size(); ++i) {
    if (is_public_junction(features, network, network.junctions[i])) boxes[i].add(network.junctions[i].at);
  }
  const BoxIndex junctions(boxes, kJunctionCell);
  std::vector<bool> lit(boxes.size());
  for (const PointFeature& point : features.points) {
    if (point.kind != PointKind::TrafficSignals) continue;
    std::pair nearest{kStopLineReach, kNone};
    junctions.for_each_unordered(Box{point.at, point.at}.grown(kStopLineReach), [&](std::uint32_t i) {
      nearest = std::min(nearest, {glm::distance(point.at, network.junctions[i].at), i});
    });
    if (nearest.second != kNone) lit[nearest.second] = true;
  }
  return lit;
}

void share_lights(const Features& features, Junction& first, Network& network) {
  first.lights = first.at;
  std::vector<const Junction*> members{&first};
  for (size_t i = 0; i < members.size(); ++i) {
    for (const Arm arm : members[i]->arms) {
      const Strand& strand = network.strands[arm.strand];
      Junction& next = network.junctions[arm.outward ? strand.to : strand.from];
      if (next.lights || glm::distance(first.at, next.at) >= kWidestSignal) continue;
      if (!is_public_junction(features, network, next)) continue;
      next.lights = first.at;
      members.push_back(&next);
    }
  }
}

}  // namespace

void place_lights(const Features& features, Network& network) {
  const std::vector<bool> lit = nearest_to_signals(features, network);
  for (size_t i = 0; i < lit.size(); ++i) {
    if (lit[i] && !network.junctions[i].lights) share_lights(features, network.junctions[i], network);
  }
}

}  // namespace bitumen
