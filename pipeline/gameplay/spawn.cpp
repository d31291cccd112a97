#include "pipeline/gameplay/spawn.hpp"

#include "pipeline/gameplay/course.hpp"

namespace bitumen {
namespace {

constexpr size_t kShortlist = 120;
constexpr double kLongRun = 300;
constexpr double kRoomBehind = 5;
constexpr double kHalfWheelbase = 1.4;
/// A car that is not steered is still in its lane while it is this near the lane's middle.
constexpr double kInLane = 0.3;
constexpr double kSafeRun = 12;
/// The run ends where the lane has bent this many metres aside for each metre ahead.
constexpr double kRunSpread = 0.08;
constexpr double kRunStep = 3;
constexpr double kKeptClear = 40;
/// A street this far from the middle of the level is worth half as much.
constexpr double kFarSpawn = 900;
constexpr double kOffGroundSpawnShare = 0.2;

struct Candidate {
  Spawn spawn;
  double run = -1;
};

double appeal(const RoadGraph& graph, Dart dart) {
  const Road& road = graph.road(dart);
  const double remoteness = glm::distance(Vec2(graph.position(graph.from(dart))), graph.bounds().centre()) / kFarSpawn;
  return importance(*road.way) * (road.on_ground ? 1 : kOffGroundSpawnShare) / (1 + remoteness);
}

double straight_run(const Polyline& lane, double start, double end, Vec2 heading) {
  const Vec2 origin(point_at(lane, start));
  double run = 0;
  while (run < kLongRun && start + run + kRunStep <= end) {
    const double ahead = run + kRunStep;
    const double aside = std::abs(cross(heading, Vec2(point_at(lane, start + ahead)) - origin));
    if (aside > kInLane + kRunSpread * std::max(0.0, ahead - kSafeRun)) break;
    run = ahead;
  }
  return run;
}

Candidate try_dart(const RoadGraph& graph, Dart dart) {
  const Course course = follow(graph, dart, kLongRun, Flow::With);
  const Polyline lane = trace_lane(graph, course, 0);
  const Stretch usable = usable_stretch(graph, course, lane);
  const double start = std::min(usable.from + graph.mouth(dart) + kRoomBehind, (usable.from + usable.to) / 2);
  const Pose pose{point_at(lane, start),
                  point_at(lane, start + kHalfWheelbase) - point_at(lane, start - kHalfWheelbase)};
  const Vec2 heading = unit(pose.forward);
  const bool straight_behind = std::abs(cross(heading, Vec2(point_at(lane, start - kRoomBehind) - pose.at))) < kInLane;
  const bool on_street = start < graph.road(dart).length;
  return {{pose, part_of(lane, start - kRoomBehind, start + kKeptClear)},
          straight_behind && on_street ? straight_run(lane, start, usable.to, heading) : 0};
}

}  // namespace

Spawn find_spawn(const RoadGraph& graph, const std::optional<NamedStreet>& street) {
  std::vector<std::pair<double, Dart>> ranked;
  for (Dart dart = 0; dart < graph.dart_count(); ++dart) {
    if (graph.lanes(dart) == 0 || (street && !street->has(dart))) continue;
    ranked.emplace_back(appeal(graph, dart) * std::min(1.0, graph.road(dart).length / kKeptClear), dart);
  }
  const auto shortlist = std::min(kShortlist, ranked.size());
  std::ranges::partial_sort(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(shortlist), std::greater());
  Spawn best;
  double best_score = -1;
  for (const auto& [rank, dart] : std::span(ranked).first(shortlist)) {
    Candidate candidate = try_dart(graph, dart);
    candidate.spawn.roomy = candidate.run >= kSafeRun;
    const double score = candidate.run * appeal(graph, dart);
    if (score > best_score) std::tie(best, best_score) = std::pair{std::move(candidate.spawn), score};
  }
  return best;
}

}  // namespace bitumen
