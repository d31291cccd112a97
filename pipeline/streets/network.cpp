#include "pipeline/streets/network.hpp"

#include <numeric>
#include <tuple>

namespace bitumen {
namespace {

constexpr double kSegmentCell = 16;
/// Metres of width gained in a metre of length.
constexpr double kRoadTaper = 0.1;
constexpr double kVergeTaper = 0.25;

void taper(const Station& from, Station& to) {
  const double run = std::abs(to.along - from.along);
  for (const Side side : {kLeft, kRight}) {
    const double road = std::min(to.road[side], from.road[side] + kRoadTaper * run);
    const double verge = to.edge[side] - to.road[side];
    const double widest_verge = from.edge[side] - from.road[side] + kVergeTaper * run;
    if (road == to.road[side] && verge <= widest_verge) continue;
    to.road[side] = road;
    to.edge[side] = road + std::min(verge, widest_verge);
  }
}

}  // namespace

std::vector<bool> Network::within_steps(int steps, const std::function<bool(std::uint32_t)>& is_source) const {
  std::vector<std::uint32_t> front;
  std::vector<bool> reached(stations.size());
  const auto add = [&](std::uint32_t segment) {
    if (!reached[segment]) front.push_back(segment);
    reached[segment] = true;
  };
  for_each_segment([&](std::uint32_t segment) {
    if (is_source(segment)) add(segment);
  });
  size_t next = 0;
  for (int step = 0; step < steps; ++step) {
    for (const size_t end = front.size(); next < end; ++next) for_each_adjacent(front[next], add);
  }
  return reached;
}

BoxIndex index_segments(const Network& network) {
  std::vector<Box> boxes(network.stations.size());
  network.for_each_segment([&](std::uint32_t segment) { boxes[segment] = network.bounds(segment); });
  return {boxes, kSegmentCell};
}

std::vector<std::uint32_t> shared_stations(const Network& network) {
  std::vector<std::uint32_t> shared(network.stations.size());
  std::iota(shared.begin(), shared.end(), 0);
  for (const Junction& junction : network.junctions) {
    for (const Arm arm : junction.arms) shared[network.end_station(arm)] = network.end_station(junction.arms[0]);
  }
  return shared;
}

void link_arms(Network& network) {
  for (Junction& junction : network.junctions) junction.arms.clear();
  for (std::uint32_t i = 0; i < network.strands.size(); ++i) {
    network.junctions[network.strands[i].from].arms.push_back({i, true});
    network.junctions[network.strands[i].to].arms.push_back({i, false});
  }
  const auto order = [&](Arm arm) {
    const Vec2 away = network.heading(arm);
    // Rises with the bearing, without a trigonometric function.
    return std::tuple{away.y >= 0 ? 1 - away.x : 3 + away.x, arm.strand, arm.outward};
  };
  for (Junction& junction : network.junctions) {
    std::sort(junction.arms.begin(), junction.arms.end(), [&](Arm a, Arm b) { return order(a) < order(b); });
  }
}

void taper_widths(Network& network) {
  for (const Strand& strand : network.strands) {
    for (std::uint32_t i = strand.first; i < strand.last; ++i) taper(network.stations[i], network.stations[i + 1]);
    for (std::uint32_t i = strand.last; i > strand.first; --i) taper(network.stations[i], network.stations[i - 1]);
  }
}

}  // namespace bitumen
