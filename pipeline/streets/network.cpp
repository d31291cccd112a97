#include "pipeline/streets/network.hpp"

#include <numeric>
#include <tuple>

namespace bitumen {
namespace {

constexpr double kIndexCell = 16;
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

BoxIndex index_segments(const Network& network, double margin) {
  std::vector<Box> boxes(network.stations.size());
  network.for_each_segment([&](std::uint32_t segment) { boxes[segment] = network.bounds(segment).grown(margin); });
  return {boxes, kIndexCell};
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
