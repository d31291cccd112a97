#include "runtime/sim/hunter.hpp"

#include <algorithm>
#include <utility>

#include "runtime/sim/demolition.hpp"
#include "runtime/sim/lane_paths.hpp"

namespace bitumen::sim {
namespace {

constexpr float kHuntingSight = 65;
constexpr int kLookSteps = 15;
constexpr double kPlanSeconds = 4;

}  // namespace

void Hunter::plan(const Level& level, const Car& car, glm::vec3 goal) {
  constexpr float kLaneSearch = 200;
  constexpr float kStreetWidth = 8;
  constexpr float kDaring = 0.6F;
  driver_.reset();
  const auto start = level.nearest_lane(car.body.pose.position, car.body.pose.forward(), kHuntingSight);
  const auto end = level.nearest_lane(goal, glm::vec3(0), kLaneSearch);
  if (!start || !end) return;
  const auto passes_goal = [&](size_t lane) {
    const Route& route = level.lane_routes[lane];
    const float metres = route.nearest(goal);
    return distance(route.at(metres), goal) < end->away + kStreetWidth &&
           (lane != start->lane || metres > start->metres);
  };
  if (auto route = find_route(level, *start, passes_goal)) {
    driver_.emplace(course_.emplace(std::move(*route)), kDaring);
  }
}

Controls Hunter::charge(const Car& car, const Quarry& quarry) const {
  constexpr float kTouching = 5;
  constexpr float kLongestLeadSeconds = 0.8F;
  constexpr float kSpeedPerMetre = 0.6F;
  constexpr float kOvertaking = 1.2F;
  const float gap = distance(quarry.position, car.body.pose.position);
  const float lead = std::min(kLongestLeadSeconds, gap / std::max(car.body.speed(), 1.0F) / 2);
  const float fleeing = std::max(0.0F, dot(quarry.velocity, car.body.pose.forward()));
  return head_for(car, quarry.position + quarry.velocity * lead,
                  kOvertaking * fleeing + ram_ + kSpeedPerMetre * (gap - kTouching));
}

Controls Hunter::drive(const World& world, const Car& car) {
  if (car.wrecked) return {};
  const Level& level = world.level();
  const Quarry quarry = choose_(world, car);
  const glm::vec3 position = car.body.pose.position;
  if (steps_++ % kLookSteps == 0) {
    sees_ = distance(position, quarry.position) < kHuntingSight && !level.solids.cast(position, quarry.position) &&
            !world.demolition().cast(position, quarry.position);
  }
  const bool arrived = driver_ && course_ && driver_->metres() > course_->route.length();
  if (sees_ || arrived) driver_.reset();
  if (std::exchange(resets_, car.resets) != car.resets || sees_) plan_due_ = 0;
  if (!sees_ && world.seconds() >= plan_due_) {
    plan(level, car, quarry.position);
    plan_due_ = world.seconds() + kPlanSeconds;
  }
  return unsticker_.filter(car, driver_ ? driver_->drive(world, car) : charge(car, quarry));
}

}  // namespace bitumen::sim
