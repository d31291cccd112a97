#include "runtime/sim/world_state.hpp"

namespace bitumen::sim {
namespace {

/// Seconds of boost for each second, or for each near miss.
constexpr float kDriftBoost = 0.7F;
constexpr float kOncomingBoost = 0.4F;
constexpr float kNearMissBoost = 0.5F;

constexpr float kDaringSpeed = 14;
constexpr float kNearMissGap = 1.3F;
constexpr float kDriftSlip = 0.2F;

/// Whether `other` has gone past the player's door in this step.
bool just_missed(const Car& player, const Car& other) {
  const glm::vec3 was = player.body.last_pose.to_local(other.body.last_pose.position);
  const glm::vec3 is = player.body.pose.to_local(other.body.pose.position);
  return other.role != Role::Parked && other.since_player_hit > 1 && was.z < 0 && is.z >= 0 &&
         distance(player.body.velocity, other.body.velocity) > kDaringSpeed / 2 &&
         other.body.gap_to(player.body.pose.position) < player.body.high.x + kNearMissGap;
}

void find_street(World::State& state) {
  constexpr float kStreetReach = 14;
  constexpr float kInLane = 2.2F;
  constexpr float kAgainst = -0.7F;
  const Body& player = state.cars.front().body;
  const glm::vec3 ground = player.pose.to_world({0, -kCarOriginHeight, 0});
  // A little heading settles a tie where opposing lanes overlap, and keeps the street through a junction.
  const auto spot = state.level.nearest_lane(ground, player.pose.forward() * 0.1F, kStreetReach);
  state.oncoming = false;
  if (!spot) {
    state.lane.reset();
    return;
  }
  const float along = dot(state.level.lane_routes[spot->lane].pose_at(spot->metres).forward(), player.pose.forward());
  if (!state.lane || std::abs(along) > -kAgainst || player.speed() < 1) state.lane = spot->lane;
  state.oncoming = along < kAgainst && spot->away < kInLane && state.cars.front().forward_speed() > kDaringSpeed;
}

}  // namespace

void reward_stunts(World::State& state) {
  find_street(state);
  for (Car& car : state.cars) {
    if (car.drift > 0 && std::abs(car.slip()) > kDriftSlip && car.wheels[3].grounded)
      car.boost.earn(kDriftBoost * kStep);
  }
  Car& player = state.cars.front();
  if (player.wrecked || player.body.ghost || player.body.speed() < kDaringSpeed) return;
  if (state.oncoming) player.boost.earn(kOncomingBoost * kStep);
  for (const Car& other : std::span(state.cars).subspan(1)) {
    if (!just_missed(player, other)) continue;
    player.boost.earn(kNearMissBoost);
    state.events.push_back({EventKind::NearMiss, player.body.id, other.body.id, other.body.pose.position, kUp,
                            distance(player.body.velocity, other.body.velocity)});
  }
}

}  // namespace bitumen::sim
