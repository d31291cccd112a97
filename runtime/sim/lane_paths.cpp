#include "runtime/sim/lane_paths.hpp"

#include <algorithm>
#include <queue>

namespace bitumen::sim {
namespace {

/// What a turn is worth in metres of detour. Few streets are wide enough to turn back in.
float cost_of(const Level& level, const Turn& turn) {
  constexpr std::array<float, 4> kTurnCosts = {0, 15, 15, 2000};
  constexpr float kLanewayFactor = 5;
  const float factor = level.lanes.lanes[turn.lane].use == LaneUse::Street ? 1 : kLanewayFactor;
  return kTurnCosts[static_cast<size_t>(turn.kind)] + factor * level.lane_routes[turn.lane].length();
}

Route route_through(const Level& level, const std::vector<size_t>& lanes, float from) {
  Path path;
  for (size_t i = 0; i < lanes.size(); ++i) {
    from = append_lane(level, lanes[i], from, i + 1 < lanes.size() ? std::optional(lanes[i + 1]) : std::nullopt, path);
  }
  return {path, false};
}

}  // namespace

float stop_line(const Level& level, size_t lane) {
  return std::max(0.0F, level.lane_routes[lane].length() - static_cast<float>(level.lanes.lanes[lane].exit));
}

float append_lane(const Level& level, size_t lane, float from, std::optional<size_t> next, Path& path) {
  constexpr float kPointSpacing = 2;
  constexpr float kHandleShare = 0.38F;  // makes a right angle nearly round
  constexpr int kCurvePoints = 8;
  const Route& route = level.lane_routes[lane];
  const float to = std::max(from, stop_line(level, lane));
  const int legs = static_cast<int>((to - from) / kPointSpacing) + 1;
  for (int i = 0; i <= legs; ++i)
    path.emplace_back(route.at(glm::mix(from, to, static_cast<float>(i) / static_cast<float>(legs))));
  if (!next) return 0;

  const float entry = std::clamp(static_cast<float>(level.lanes.lanes[*next].entry), 0.0F, stop_line(level, *next));
  const Pose leave = route.pose_at(to);
  const Pose join = level.lane_routes[*next].pose_at(entry);
  const float handle = kHandleShare * distance(leave.position, join.position);
  const glm::vec3 out = leave.position + leave.forward() * handle;
  const glm::vec3 in = join.position - join.forward() * handle;
  for (int i = 1; i <= kCurvePoints; ++i) {
    const float t = static_cast<float>(i) / kCurvePoints;
    const float s = 1 - t;
    path.emplace_back(s * s * s * leave.position + 3 * s * t * (s * out + t * in) + t * t * t * join.position);
  }
  return entry;
}

std::optional<Route> find_route(const Level& level, const LaneSpot& start, const std::function<bool(size_t)>& is_goal) {
  using Arrival = std::tuple<float, size_t, size_t>;  // cost, lane, and the lane before
  std::vector<std::optional<size_t>> came_from(level.lanes.lanes.size());
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> queue;
  queue.emplace(0, start.lane, start.lane);
  while (!queue.empty()) {
    const auto [cost, lane, before] = queue.top();
    queue.pop();
    if (came_from[lane]) continue;
    came_from[lane] = before;
    if (is_goal(lane)) {
      std::vector<size_t> lanes{lane};
      while (lanes.back() != start.lane) lanes.push_back(came_from[lanes.back()].value_or(start.lane));
      std::ranges::reverse(lanes);
      return route_through(level, lanes, start.metres);
    }
    for (const Turn& turn : level.lanes.lanes[lane].turns) queue.emplace(cost + cost_of(level, turn), turn.lane, lane);
  }
  return std::nullopt;
}

}  // namespace bitumen::sim
