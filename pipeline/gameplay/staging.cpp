#include "pipeline/gameplay/staging.hpp"

#include "pipeline/gameplay/course.hpp"

namespace bitumen {
namespace {

constexpr double kShortestLaunch = 42;
constexpr double kShortestApproach = 22;
constexpr double kShortestRunOff = 10;
/// A lane passes this near the middle of its junction, and its length differs by no more from the centre line's.
constexpr double kNearCentre = 9;
/// The other half of a dual carriageway is part of the same junction.
constexpr double kWidestJunction = 20;
constexpr double kCarLength = 5;
constexpr double kSideBySide = 2.2;
constexpr double kAimingRun = 10;
/// Cosines of the angle to the launch: a convoy either crosses it or runs beside it.
constexpr double kAcross = 0.8;
constexpr double kAlong = 0.93;
constexpr size_t kMostAcross = 4;
constexpr size_t kMostConvoys = 6;
// Shares of quality that are left after a compromise.
constexpr double kWrongWayShare = 0.5;
constexpr double kDeadEndShare = 0.7;

struct Convoy : ConvoyPath {
  const Way* way = nullptr;
  int lane = 0;
  Vec2 heading{0};
};

/// Moves the start of a launch forward while it is in the mouth of another street.
double clear_start(const RoadGraph& graph, const Course& course, double start) {
  double along = 0;
  for (const Dart dart : course) {
    const double clearance = graph.mouth(dart) + kCarLength;
    if (graph.leaving(graph.from(dart)).size() > 2 && std::abs(start - along) < clearance) start = along + clearance;
    along += graph.road(dart).length;
  }
  return start;
}

/// Moves the start of a launch past any corner before `latest` that cannot be taken at speed.
double after_corners(const Polyline& line, double start, double latest) {
  constexpr double kSharp = 0.5;  // the cosine of the turn
  constexpr double kChord = kCarLength / 2;
  double along = 0;
  for (size_t i = 1; i < line.size(); ++i) {
    along += plan_distance(line[i - 1], line[i]);
    if (along <= start || along + kCarLength > latest) continue;
    const Vec2 before = heading_between(line, along - kChord, along);
    if (glm::dot(before, heading_between(line, along, along + kChord)) < kSharp) start = along + kCarLength;
  }
  return start;
}

Polyline launch_along(const RoadGraph& graph, Dart arm, double length, Flow flow) {
  const Course course = reversed(follow(graph, arm, length + kNearCentre, flow));
  const Polyline line = trace_lane(graph, course, graph.lanes(reverse(arm)) / 2);
  const double end = length_of(line);
  const Stretch usable = usable_stretch(graph, course, line, end - 1);
  const double earliest =
      after_corners(line, std::max(usable.from + kCarLength / 2, end - length), end - kShortestLaunch);
  const double start = std::max(earliest, std::min(clear_start(graph, course, earliest), end - kShortestLaunch));
  const bool reaches = usable.to > end - 1 && plan_distance(line.back(), graph.position(graph.from(arm))) < kNearCentre;
  return reaches && end - start >= kShortestLaunch ? part_of(line, start, end) : Polyline();
}

std::optional<Convoy> cut_to_reach(const RoadGraph& graph, const Course& course, const Polyline& line, double near,
                                   Vec2 centre) {
  const double window = std::max(0.0, near - 2 * kNearCentre);
  const double middle = window + nearest_on(part_of(line, window, near + 2 * kNearCentre), centre).along;
  const Stretch usable = usable_stretch(graph, course, line, middle);
  const double from = std::max(usable.from, middle - kStreamReach);
  const double to = std::min(usable.to, middle + kStreamReach);
  if (middle - from < kShortestApproach || to - middle < kShortestRunOff) return std::nullopt;
  Convoy convoy{{part_of(line, from, to), middle - from}};
  convoy.heading = heading_between(line, middle - kCarLength / 2, middle + kCarLength / 2);
  return convoy;
}

/// Adds the files that come in along `arm` and go straight on. With `Flow::Any`, the street is taken to be two-way.
void add_convoys(const RoadGraph& graph, Dart arm, Flow flow, Vec2 centre, std::vector<Convoy>& convoys) {
  const Dart in = reverse(arm);
  const std::optional<Dart> out = straight_on(graph, in, flow);
  if (!out) return;
  Course course = reversed(follow(graph, arm, kStreamReach + kNearCentre, flow == Flow::With ? Flow::Against : flow));
  const double near = length_of(graph, course);
  std::ranges::copy(follow(graph, *out, kStreamReach + kNearCentre, flow), std::back_inserter(course));
  const auto two_way = [&](const Section& section) { return offset_of(graph, section, {0, 2}); };
  const int files = flow == Flow::With ? std::min(graph.lanes(in), graph.lanes(*out)) : 1;
  for (int lane = 0; lane < files; ++lane) {
    const Polyline line =
        flow == Flow::With ? trace_lane(graph, course, lane) : trace(graph, sections_of(graph, course), two_way);
    std::optional<Convoy> convoy = cut_to_reach(graph, course, line, near, centre);
    if (!convoy) continue;
    convoy->speed = graph.way(in).speed_limit;
    convoy->way = &graph.way(in);
    convoy->lane = lane;
    convoys.push_back(std::move(*convoy));
  }
}

/// The convoys through the node that `arm` leaves, and through any node just beyond it, kerbside lanes first.
std::vector<Convoy> convoys_at(const RoadGraph& graph, Dart arm, Flow flow) {
  const Vec2 centre(graph.position(graph.from(arm)));
  std::vector<Convoy> convoys;
  for (const Dart other : graph.leaving(graph.from(arm))) add_convoys(graph, other, flow, centre, convoys);
  const std::optional<Dart> onward = straight_on(graph, reverse(arm), Flow::Any);
  if (onward && graph.road(*onward).length < kWidestJunction) {
    for (const Dart other : graph.leaving(graph.to(*onward))) {
      if (std::abs(graph.straightness(*onward, other)) < kAcross) add_convoys(graph, other, flow, centre, convoys);
    }
  }
  std::ranges::stable_sort(convoys, {}, [](const Convoy& convoy) {
    return std::pair{-importance(*convoy.way), convoy.lane};
  });
  return convoys;
}

bool shares_a_lane(const Polyline& line, const Polyline& other, double from, double to) {
  for (int step = 0; from + step * kCarLength <= to; ++step) {
    if (nearest_on(other, point_at(line, from + step * kCarLength)).distance < kSideBySide) return true;
  }
  return false;
}

/// Takes from the two streets in turn, so that neither has every place.
std::optional<Staging> cast(Polyline launch, std::vector<Convoy> convoys) {
  const double length = length_of(launch);
  const Vec2 aim = heading_between(launch, length - kAimingRun, length);
  std::vector<Convoy*> across;
  std::vector<Convoy*> along;
  for (Convoy& convoy : convoys) {
    const double cosine = std::abs(glm::dot(convoy.heading, aim));
    const auto same_start = [&](const Convoy* other) { return plan_distance(other->line[0], convoy.line[0]) < 1; };
    if (shares_a_lane(launch, convoy.line, 0, length - kWidestJunction)) continue;
    if (cosine < kAcross && across.size() < kMostAcross && std::ranges::none_of(across, same_start))
      across.push_back(&convoy);
    if (cosine > kAlong && std::ranges::none_of(along, same_start)) along.push_back(&convoy);
  }
  if (across.size() < 2) return std::nullopt;

  Staging staging{.launch = std::move(launch), .ways = {nullptr, across[0]->way}};
  for (const Convoy* convoy : across) staging.quality += convoy->centre / kStreamReach / kMostAcross;
  staging.quality = std::sqrt(staging.quality);
  along.resize(std::min(along.size(), kMostConvoys - across.size()));
  for (size_t i = 0; i < kMostAcross; ++i) {
    if (i < across.size()) staging.convoys.push_back(*across[i]);
    if (i < along.size()) staging.convoys.push_back(*along[i]);
  }
  return staging;
}

}  // namespace

std::optional<Staging> stage(const RoadGraph& graph, Dart arm, double launch_length) {
  std::optional<Staging> best;
  for (const Flow launch_flow : {Flow::Against, Flow::Any}) {
    if (launch_flow == Flow::Against && graph.lanes(reverse(arm)) == 0) continue;
    const Polyline launch = launch_along(graph, arm, launch_length, launch_flow);
    if (launch.empty()) continue;
    double share = std::min(1.0, plan_distance(launch.front(), launch.back()) / launch_length);
    if (launch_flow == Flow::Any) share *= kWrongWayShare;
    if (!straight_on(graph, reverse(arm), Flow::Any)) share *= kDeadEndShare;
    if (best && best->quality >= share) continue;
    std::optional<Staging> staging = cast(launch, convoys_at(graph, arm, Flow::With));
    if (!staging) {
      staging = cast(launch, convoys_at(graph, arm, Flow::Any));
      share *= kWrongWayShare;
    }
    if (!staging) continue;
    staging->quality *= share;
    staging->ways[0] = &graph.way(arm);
    if (!best || staging->quality > best->quality) best = std::move(staging);
  }
  return best;
}

}  // namespace bitumen
