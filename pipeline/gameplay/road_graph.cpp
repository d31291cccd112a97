#include "pipeline/gameplay/road_graph.hpp"

#include "pipeline/gameplay/polyline.hpp"

namespace bitumen {
namespace {

constexpr double kBarrierMargin = 5;
/// A heading is taken over this far, since mappers often put a kink right at a junction.
constexpr double kHeadingReach = 10;
/// The cosine of the angle from straight ahead within which an arm is the same street carrying on.
constexpr double kCarriesOn = 0.85;

Vec2 heading_from(const Network& network, std::uint32_t start, std::uint32_t end) {
  const Vec2 origin = network.stations[start].at;
  std::uint32_t i = start;
  while (i != end && glm::distance(origin, network.stations[i].at) < kHeadingReach) i = end > start ? i + 1 : i - 1;
  return unit(network.stations[i].at - origin);
}

}  // namespace

RoadGraph::RoadGraph(const Site& site)
    : site_(site),
      bounds_(site.features().box.grown(-kBarrierMargin)),
      nodes_(site.network().junctions.size(), Vec3(0)) {
  for (const Strand& strand : site.network().strands) {
    if (strand.mode == Mode::Street && station(strand.first).strand != kNone) add_strand(strand);
  }
  index_arms();
}

void RoadGraph::add_strand(const Strand& strand) {
  std::uint32_t first = strand.first;
  std::uint32_t node = strand.from;
  for (std::uint32_t i = strand.first + 1; i < strand.last; ++i) {
    if (station(i).way == station(first).way) continue;
    const std::uint32_t split = node_count();
    nodes_.emplace_back(0);
    add_road(first, i, {node, split});
    first = i;
    node = split;
  }
  add_road(first, strand.last, {node, strand.to});
}

void RoadGraph::add_road(std::uint32_t first, std::uint32_t last, std::array<std::uint32_t, 2> ends) {
  const Network& network = site_.network();
  const Way& mapped = site_.features().ways[station(first).way];
  Road added{.way = &mapped,
             .first = first,
             .last = last,
             .from = ends,
             .heading = {heading_from(network, first, last), heading_from(network, last, first)},
             .lanes = {mapped.lanes_forward, mapped.lanes_backward}};
  if (station(first).reversed) std::swap(added.lanes[0], added.lanes[1]);
  for (std::uint32_t i = first; i <= last; ++i) {
    added.width = std::min(added.width, station(i).road[kLeft] + station(i).road[kRight]);
    added.in_bounds = added.in_bounds && bounds_.contains(station(i).at);
    if (i == last) break;
    added.length += network.length(i);
    added.on_ground = added.on_ground && station(i).carrier == Carrier::Ground;
    added.in_tunnel = added.in_tunnel || station(i).carrier == Carrier::Tunnel;
  }
  nodes_[ends[0]] = network.point(first, 0);
  nodes_[ends[1]] = network.point(last - 1, 1);
  roads_.push_back(added);
}

void RoadGraph::index_arms() {
  arms_ = {nodes_.size(), [&](const auto& add) {
             for (Dart dart = 0; dart < dart_count(); ++dart) add(from(dart), dart);
           }};
}

double RoadGraph::mouth(Dart dart) const {
  double reach = 0;
  for (const Dart other : leaving(from(dart))) {
    if (other == dart || straightness(reverse(other), dart) > kCarriesOn) continue;
    reach = std::max(reach, way(other).width / 2);
  }
  return reach;
}

double length_of(const RoadGraph& graph, const Course& course) {
  double length = 0;
  for (const Dart dart : course) length += graph.road(dart).length;
  return length;
}

double importance(const Way& way) {
  constexpr std::array kByClass = {0.8, 1.0, 1.0, 0.9, 0.75, 0.5, 0.45, 0.25, 0.3, 1.0, 0.12, 0.1, 0.15};
  static_assert(kByClass.size() == static_cast<size_t>(WayClass::Pedestrian) + 1);
  constexpr double kLinkShare = 0.7;
  return kByClass[static_cast<size_t>(way.kind)] * (way.link ? kLinkShare : 1);
}

}  // namespace bitumen
