#include "pipeline/gameplay/lane_graph.hpp"

#include <utility>

#include "pipeline/gameplay/course.hpp"
#include "pipeline/gameplay/signals.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kStopLineSetback = 2;
constexpr double kShortestLane = 0.05;
/// Cosines of the turn.
constexpr double kStraight = 0.8;
constexpr double kBack = -0.85;

/// The lanes of one dart, from the kerb outward, and whether the barrier lets them reach its ends.
struct Bundle {
  std::vector<Lane> lanes;
  bool open_start = true;
  bool open_end = true;
  std::uint32_t first = 0;  ///< index in the whole graph
};

LaneUse use_of(const Way& way) {
  if (way.kind == WayClass::Pedestrian) return LaneUse::Mall;
  return way.kind >= WayClass::Service ? LaneUse::Service : LaneUse::Street;
}

double setback(const RoadGraph& graph, Dart dart, double length) {
  const double mouth = graph.mouth(dart);
  return mouth > 0 ? std::min(mouth + kStopLineSetback, length / 2) : 0;
}

Bundle bundle_of(const RoadGraph& graph, const Signals& signals, Dart dart) {
  const std::array course{dart};
  const Way& way = graph.way(dart);
  Bundle bundle{.open_start = graph.bounds().contains(graph.position(graph.from(dart))),
                .open_end = graph.bounds().contains(graph.position(graph.to(dart)))};
  for (int index = 0; index < graph.lanes(dart); ++index) {
    const Polyline line = trace_lane(graph, course, index);
    const Stretch usable = usable_stretch(graph, course, line);
    if (usable.length() < kShortestLane) continue;
    // A street that leaves the level and comes back keeps only its longest stretch.
    if (!graph.road(dart).in_bounds) {
      bundle.open_start = bundle.open_start && usable.from < kShortestLane;
      bundle.open_end = bundle.open_end && usable.to > length_of(line) - kShortestLane;
    }
    bundle.lanes.push_back({.way = way.id,
                            .name = way.name,
                            .use = use_of(way),
                            .speed_limit = way.speed_limit,
                            .path = to_path(part_of(line, usable.from, usable.to)),
                            .entry = bundle.open_start ? setback(graph, dart, usable.length()) : 0,
                            .exit = bundle.open_end ? setback(graph, reverse(dart), usable.length()) : 0,
                            .light = bundle.open_end ? signals.light_at_end(dart) : std::nullopt});
  }
  return bundle;
}

TurnKind kind_of(const RoadGraph& graph, Dart in, Dart out) {
  const double straightness = graph.straightness(in, out);
  if (out == reverse(in) || straightness < kBack) return TurnKind::Back;
  if (straightness > kStraight || graph.leaving(graph.to(in)).size() == 2) return TurnKind::Straight;
  return cross(graph.heading_in(in), graph.heading_out(out)) > 0 ? TurnKind::Left : TurnKind::Right;
}

/// Straight on, lanes keep their place, and spread or merge on the side away from the kerb. A turn is made from the
/// lanes on its own side: one if there is a way straight on, else half of them.
void join(Bundle& from, const Bundle& to, TurnKind kind, bool kerbside, bool straight_on) {
  const size_t ins = from.lanes.size();
  const size_t outs = to.lanes.size();
  const size_t turning = straight_on ? 1 : (ins + 1) / 2;
  const size_t used = kind == TurnKind::Straight ? ins : turning;
  const bool from_kerb = kind == TurnKind::Straight || kerbside;
  for (size_t i = 0; i < std::max(used, outs); ++i) {
    const size_t in = std::min(i, used - 1);
    const size_t out = std::min(i, outs - 1);
    from.lanes[from_kerb ? in : ins - 1 - in].turns.push_back(
        {to.first + static_cast<std::uint32_t>(from_kerb ? out : outs - 1 - out), kind});
  }
}

void add_turns(const RoadGraph& graph, std::vector<Bundle>& bundles, Dart dart) {
  Bundle& bundle = bundles[dart];
  if (bundle.lanes.empty()) return;
  std::vector<std::pair<TurnKind, Dart>> exits;
  for (const Dart out : graph.leaving(graph.to(dart))) {
    const bool open = out == reverse(dart) || (bundle.open_end && bundles[out].open_start);
    if (open && !bundles[out].lanes.empty()) exits.emplace_back(kind_of(graph, dart, out), out);
  }
  std::ranges::sort(exits);
  const TurnKind kerbside = graph.kerb_side() > 0 ? TurnKind::Left : TurnKind::Right;
  for (const auto& [kind, out] : exits) {
    // A car turns back only where it can do nothing else.
    if (kind == TurnKind::Back && exits[0].first != TurnKind::Back) break;
    join(bundle, bundles[out], kind, kind == kerbside, exits[0].first == TurnKind::Straight);
  }
  const auto has_turns = [](const Lane& lane) { return !lane.turns.empty(); };
  const auto served = std::ranges::find_if(bundle.lanes, has_turns);
  for (Lane& lane : bundle.lanes) {
    if (!has_turns(lane) && served != bundle.lanes.end()) lane.turns = served->turns;
  }
}

}  // namespace

LaneGraph make_lane_graph(const RoadGraph& graph) {
  const Signals signals(graph);
  std::vector<Bundle> bundles(graph.dart_count());
  for_each_in_batches(graph.dart_count(), [&](Dart dart) { bundles[dart] = bundle_of(graph, signals, dart); });
  std::uint32_t count = 0;
  for (Bundle& bundle : bundles) bundle.first = std::exchange(count, count + bundle.lanes.size());
  for (Dart dart = 0; dart < graph.dart_count(); ++dart) add_turns(graph, bundles, dart);

  LaneGraph lanes{.signals = signals.centres()};
  lanes.lanes.reserve(count);
  for (Bundle& bundle : bundles) std::ranges::move(bundle.lanes, std::back_inserter(lanes.lanes));
  return lanes;
}

}  // namespace bitumen
