#include "pipeline/verify/routes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "formats/error.hpp"
#include "pipeline/verify/car.hpp"

namespace bitumen::verify {
namespace {

/// For a route that has no speed limit of its own: 50 km/h.
constexpr double kTownSpeed = 50 / 3.6;
constexpr double kClearAheadOfSpawn = 8;
constexpr double kDragLaneOffset = 1.5;
/// Metres of each lane that a join takes in: enough for a car to leave a crest and come down.
constexpr double kJoinReach = 12;

/// The part of a path between two distances along it.
Path stretch_of(const Path& path, double from, double to) {
  Path stretch;
  double start = 0;
  for (size_t i = 1; i < path.size() && start < to; ++i) {
    const double length = plan_distance(path[i - 1], path[i]);
    const auto at = [&](double distance) {
      return path[i - 1] + (path[i] - path[i - 1]) * std::clamp((distance - start) / length, 0.0, 1.0);
    };
    if (length > 0 && start + length > from && from < to) {
      if (stretch.empty()) stretch.push_back(at(from));
      stretch.push_back(at(to));
    }
    start += length;
  }
  return stretch;
}

Route join_of(const Lane& from, const Lane& to, size_t index) {
  const double length = plan_length(from.path);
  // Lanes run to the middle of their junction, where they need not line up: a car cuts across from one to the next.
  const double leave = length - std::min(kJoinReach / 2, length / 2);
  const double enter = std::min(kJoinReach / 2, plan_length(to.path) / 2);
  Path path = stretch_of(from.path, length - kJoinReach, leave);
  std::ranges::copy(stretch_of(to.path, enter, kJoinReach), std::back_inserter(path));
  return {RouteKind::Join, fmt::format("end of lane {}", index), std::move(path),
          std::min(from.speed_limit, to.speed_limit), from.way};
}

/// The middle of a car gets no nearer to a dead end than half its length.
void add_lanes(const LaneGraph& graph, std::vector<Route>& routes) {
  std::vector<double> start_margins(graph.lanes.size(), car::kHalfLength);
  std::vector<double> end_margins = start_margins;
  for (size_t i = 0; i < graph.lanes.size(); ++i) {
    for (const Turn& turn : graph.lanes[i].turns) {
      if (turn.kind != TurnKind::Back) end_margins[i] = start_margins.at(turn.lane) = 0;
    }
  }
  for (size_t i = 0; i < graph.lanes.size(); ++i) {
    const Lane& lane = graph.lanes[i];
    routes.push_back({RouteKind::Lane, fmt::format("lane {}", i),
                      stretch_of(lane.path, start_margins[i], plan_length(lane.path) - end_margins[i]),
                      lane.speed_limit, lane.way});
    for (const Turn& turn : lane.turns) {
      if (turn.kind == TurnKind::Straight) routes.push_back(join_of(lane, graph.lanes[turn.lane], i));
    }
  }
}

void add_spawn(const Marker& spawn, std::vector<Route>& routes) {
  if (glm::length(spawn.forward) == 0) return;
  const glm::dvec3 forward = glm::normalize(spawn.forward);
  const Path path = {spawn.position - forward * car::kHalfLength, spawn.position + forward * kClearAheadOfSpawn};
  routes.push_back({RouteKind::Traffic, spawn.name, path, kTownSpeed});
}

/// The leg after a take-off is airborne, so it parts the loop.
void add_race(const Model& model, const Model::Node& race, std::vector<Route>& routes) {
  if (race.children.empty()) return;
  Route route{RouteKind::Player, race.marker.name, {}, kTownSpeed};
  for (const size_t child : race.children) {
    route.path.push_back(model.nodes[child].marker.position);
    if (!model.nodes[child].marker.jump) continue;
    routes.push_back(route);
    route.path.clear();
  }
  route.path.push_back(model.nodes[race.children.front()].marker.position);
  routes.push_back(std::move(route));
}

void add_strip(const Marker& start, const Marker& end, std::vector<Route>& routes) {
  const double length = plan_distance(start.position, end.position);
  if (length == 0) return;
  const glm::dvec3 run = end.position - start.position;
  const glm::dvec3 right = glm::dvec3(-run.z, 0, run.x) / length;
  const std::vector heights = start.heights.size() > 1 ? start.heights : std::vector{start.position.y, end.position.y};
  for (const double offset : {-kDragLaneOffset, kDragLaneOffset}) {
    Route route{RouteKind::Player, offset < 0 ? "left drag lane" : "right drag lane", {}, kTownSpeed};
    for (size_t i = 0; i < heights.size(); ++i) {
      const double share = static_cast<double>(i) / static_cast<double>(heights.size() - 1);
      route.path.emplace_back(start.position + run * share + right * offset).y = heights[i];
    }
    routes.push_back(std::move(route));
  }
}

void add_event(const CrashEvent& event, std::vector<Route>& routes) {
  routes.push_back({RouteKind::Player, "launch of " + event.id, event.launch.path, kTownSpeed});
  for (size_t i = 0; i < event.streams.size(); ++i) {
    const std::string name = fmt::format("stream {} of {}", i, event.id);
    routes.push_back({RouteKind::Traffic, name, event.streams[i].path, kTownSpeed});
  }
}

void require_within_reach(const Route& route) {
  for (const glm::dvec3& point : route.path) {
    if (glm::length(point) < 2 * kFarthestPoint) continue;
    throw DataError(fmt::format("{} runs more than {} m from the origin", route.name, kFarthestPoint));
  }
}

}  // namespace

std::vector<Route> routes_of(const WrittenLevel& level) {
  std::vector<Route> routes;
  add_lanes(level.lanes, routes);
  if (const Model::Node* spawn = level.find_node("Spawn")) add_spawn(spawn->marker, routes);
  if (const Model::Node* race = level.find_node("RacePath")) add_race(level.model, *race, routes);
  const Model::Node* start = level.find_node("DragStart");
  const Model::Node* end = level.find_node("DragEnd");
  if (start != nullptr && end != nullptr) add_strip(start->marker, end->marker, routes);
  for (const CrashEvent& event : level.events) add_event(event, routes);
  std::ranges::for_each(routes, require_within_reach);
  return routes;
}

double plan_length(const Path& path) {
  double length = 0;
  for (size_t i = 1; i < path.size(); ++i) length += plan_distance(path[i - 1], path[i]);
  return length;
}

double distance_to_path(glm::dvec3 point, const Path& path) {
  double least_square = INFINITY;
  for (size_t i = 1; i < path.size(); ++i) {
    const glm::dvec3 run = path[i] - path[i - 1];
    const double square = glm::dot(run, run);
    const double share = square > 0 ? std::clamp(glm::dot(point - path[i - 1], run) / square, 0.0, 1.0) : 0;
    const glm::dvec3 offset = point - path[i - 1] - run * share;
    least_square = std::min(least_square, glm::dot(offset, offset));
  }
  return std::sqrt(least_square);
}

}  // namespace bitumen::verify
