#include "runtime/sim/drivers.hpp"

#include <algorithm>
#include <utility>

#include "runtime/sim/handling.hpp"
#include "runtime/sim/jumps.hpp"
#include "runtime/sim/lane_paths.hpp"
#include "runtime/sim/tactics.hpp"

namespace bitumen::sim {
namespace {

constexpr float kSlowestCorner = 6;

/// Whether the race path passes a pose, going its way.
bool on_race(const Route& race, const Pose& pose, float reach) {
  constexpr float kSameWay = 0.8F;
  const Pose near = race.pose_at(race.nearest(pose.position));
  return distance(near.position, pose.position) < reach && dot(near.forward(), pose.forward()) > kSameWay;
}

}  // namespace

Controls head_for(const Car& car, glm::vec3 target, float speed) {
  constexpr float kSpeedBand = 1.5F;
  const glm::vec3 local = flat(car.body.pose.to_local(target));
  const float now = std::max(car.forward_speed(), 1.0F);
  const float bend = 2 * std::sin(std::atan2(local.x, -local.z) + car.slip()) / std::max(length(local), 1.0F);
  const float steer = local.z > 0 ? std::copysign(1.0F, local.x) : now * bend / full_lock_turn(car, now);
  // When the wheel can do no more, only less speed will make the turn.
  if (std::abs(steer) >= 1) speed = std::min(speed, std::max(kSlowestCorner, now - kSpeedBand));
  if (speed < 1) return {.brake = ramp(car.forward_speed(), 1, 2), .steer = std::clamp(steer, -1.0F, 1.0F)};
  const float lack = (speed - car.forward_speed()) / kSpeedBand;
  return {.throttle = ramp(lack, 0, 1), .brake = ramp(-lack, 0, 1), .steer = std::clamp(steer, -1.0F, 1.0F)};
}

Controls Unsticker::filter(const Car& car, const Controls& wanted) {
  constexpr float kStalledSpeed = 1;
  constexpr float kPatience = 1;
  constexpr float kReverseSeconds = 1.5F;
  constexpr float kReverseSpeed = 5;
  constexpr float kSamePlace = 12;
  constexpr int kMostAttempts = 6;
  if (reversing_seconds_ > 0) {
    reversing_seconds_ -= kStep;
    return {.brake = ramp(car.forward_speed(), -kReverseSpeed, 0), .steer = -wanted.steer};
  }
  stalled_seconds_ = wanted.throttle > 0 && car.body.speed() < kStalledSpeed ? stalled_seconds_ + kStep : 0;
  if (stalled_seconds_ < kPatience) return wanted;
  stalled_seconds_ = 0;
  attempts_ = distance(stuck_at_, car.body.pose.position) < kSamePlace ? attempts_ + 1 : 1;
  stuck_at_ = car.body.pose.position;
  if (attempts_ <= kMostAttempts) {
    reversing_seconds_ = kReverseSeconds;
    return wanted;
  }
  attempts_ = 0;
  return {.reset = true};
}

std::unique_ptr<CourseDriver> CourseDriver::racer(const Course& course) {
  constexpr float kDaring = 0.85F;
  auto driver = std::make_unique<CourseDriver>(course, kDaring);
  driver->manners_ = {.braking = 0.75F, .barge = 4, .elbow_room = 0.3F};
  driver->patience_ = 1;
  driver->boost_margin_ = 5;
  return driver;
}

void CourseDriver::locate(const Car& car) {
  constexpr float kWindow = 8;
  const glm::vec3 position = car.body.pose.position;
  const bool lost = std::exchange(resets_, car.resets) != car.resets && course_->route.closed();
  metres_ =
      lost ? course_->route.nearest(position) : course_->route.nearest(position, metres_ - kWindow, metres_ + kWindow);
}

float CourseDriver::cornering_speed(const Car& car) const {
  constexpr float kBrakingShare = 0.85F;
  constexpr int kSpareStations = 8;
  constexpr float kLeastBend = 1e-4F;
  constexpr float kSlowestCrest = 22;
  constexpr float kReactionSeconds = 0.15F;
  const float grip = daring_ * car.grip();
  const float now = car.body.speed();
  const float braking = kBrakingShare * kBraking * grip;
  const int stations = static_cast<int>(now * now / (2 * braking) / Course::kSpacing) + kSpareStations;
  float speed = 2 * top_speed(car);
  for (int i = 0; i < stations; ++i) {
    const float ahead = static_cast<float>(i) * Course::kSpacing;
    const Course::Station& station = course_->station(metres_ + ahead);
    const float round_bend =
        std::max(kSlowestCorner, std::sqrt(kCornering * grip / std::max(std::abs(station.bend), kLeastBend)));
    const float over_crest = std::max(kSlowestCrest, std::sqrt(kGravity / std::max(station.crest, kLeastBend)));
    const float limit = std::min(round_bend, over_crest);
    speed = std::min(speed, std::sqrt(limit * limit + 2 * braking * std::max(0.0F, ahead - now * kReactionSeconds)));
  }
  return speed;
}

Controls CourseDriver::drive(const World& world, const Car& car) {
  constexpr float kAstrayPace = 0.7F;
  constexpr float kMostBoostingSteer = 0.2F;
  constexpr float kLeastLookAhead = 4;
  constexpr float kLookAheadSeconds = 0.3F;
  constexpr float kSlowestBoost = 12;
  constexpr float kOffLine = 2;
  locate(car);
  const float free_speed = cornering_speed(car);
  manners_.queues = waited_ < patience_;
  const Line line = choose_line(world, car, *course_, metres_, offset_, manners_);
  waited_ = car.body.speed() < kSlowestCorner ? waited_ + kStep : 0;
  offset_ = line.offset;
  const float ahead = metres_ + kLeastLookAhead + kLookAheadSeconds * car.body.speed();
  const glm::vec3 target = course_->route.pose_at(ahead).to_world({offset_, 0, 0});
  const float astray = std::abs(course_->route.pose_at(metres_).to_local(car.body.pose.position).x - offset_);
  const float speed = speed_for_jumps(
      *course_, metres_,
      std::min(line.speed, free_speed * glm::mix(1.0F, kAstrayPace, ramp(astray, kOffLine, 3 * kOffLine))));
  Controls controls = head_for(car, target, speed);
  controls.boost = speed > car.body.speed() + boost_margin_ && std::abs(controls.steer) < kMostBoostingSteer &&
                   car.body.speed() > kSlowestBoost;
  controls.use = should_use_item(world, car, controls.boost);
  return unsticker_.filter(car, controls);
}

void Tourer::plan(const World& world, const Car& car) {
  constexpr float kLaneSearch = 30;
  constexpr float kOnRace = 6;
  constexpr float kFarStreet = 300;
  const Level& level = world.level();
  const Pose& pose = car.body.pose;
  driver_.reset();
  approach_.reset();
  resets_ = car.resets;
  const auto start = level.nearest_lane(pose.position, pose.forward(), kLaneSearch);
  if (start && !(level.race && on_race(*level.race, pose, kOnRace))) {
    const auto is_goal = [&](size_t lane) {
      if (lane == start->lane) return false;
      const Pose end = level.lane_routes[lane].pose_at(stop_line(level, lane));
      return level.race ? on_race(*level.race, end, kOnRace / 2) : distance(end.position, pose.position) > kFarStreet;
    };
    auto route = find_route(level, *start, is_goal);
    if (!route && !level.race) route = find_route(level, *start, [&](size_t lane) { return lane != start->lane; });
    if (route) driver_.emplace(approach_.emplace(std::move(*route)));
  }
  if (!driver_ && level.race_course) driver_.emplace(*level.race_course);
}

Controls Tourer::drive(const World& world, const Car& car) {
  constexpr float kHandOver = 40;
  constexpr float kOnRace = 4;
  const std::optional<Route>& race = world.level().race;
  bool arrived = false;
  if (approach_ && driver_) {
    const float left = approach_->route.length() - driver_->metres();
    arrived = left < 1 || (left < kHandOver && race && on_race(*race, car.body.pose, kOnRace));
  }
  if (!driver_ || arrived || car.resets != resets_) plan(world, car);
  if (driver_) return driver_->drive(world, car);
  return head_for(car, car.body.pose.to_world({0, 0, -1}), 0);
}

}  // namespace bitumen::sim
