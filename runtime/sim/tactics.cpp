#include "runtime/sim/tactics.hpp"

#include <algorithm>

namespace bitumen::sim {
namespace {

constexpr float kHazardWorth = -7;
constexpr float kBoxWorth = 3;
/// With a full tank and an empty one.
constexpr float kLeastCanWorth = 1;
constexpr float kMostCanWorth = 14;
constexpr float kPickupNearness = 0.8F;
constexpr float kHazardBerth = 0.4F;
/// A driver has no time to dodge what appears nearer than this.
constexpr float kReactionSeconds = 0.5F;

/// A strip of road, in metres ahead of a car.
struct Range {
  float from, to, half_width;
};
constexpr Range kBombRange{16, 32, 4};
constexpr Range kBoomerangRange{5, 40, 6};
constexpr Range kDropRange{-30, -5, 2.5F};

bool has_foe_in(const World& world, const Car& car, Range range) {
  return std::ranges::any_of(world.cars(), [&](const Car& other) {
    const glm::vec3 local = car.body.pose.to_local(other.body.pose.position);
    return other.races() && !other.wrecked && !other.body.ghost && -local.z > range.from && -local.z < range.to &&
           std::abs(local.x) < range.half_width && std::abs(local.y) < kOtherStorey;
  });
}

}  // namespace

Lures::Lures(const World& world, const Car& car, const Course& course, float metres, float sight) {
  const auto consider = [&](glm::vec3 point, float reach, float worth) {
    if (count_ == kMostHeeded || distance(point, car.body.pose.position) > sight) return;
    const glm::vec3 place = course.route.pose_at(course.route.nearest(point, metres, metres + sight)).to_local(point);
    if (std::abs(place.z) < reach && std::abs(place.y) < kOtherStorey) lures_[count_++] = {place.x, reach, worth};
  };
  for (const Hazard& hazard : world.hazards()) {
    if (!hazard.live() || (hazard.owner != kNobody && hazard.age < kReactionSeconds)) continue;
    consider(hazard.pose.position, hazard.reach() + kHazardBerth, kHazardWorth);
  }
  for (const Pickup& pickup : world.pickups()) {
    if (!has_use_for(car, pickup) || (!pickup.is_can && pickup.away_seconds > 0)) continue;
    consider(pickup.position, kPickupNearness,
             pickup.is_can ? glm::mix(kMostCanWorth, kLeastCanWorth, car.kit.fuel) : kBoxWorth);
  }
}

float Lures::worth_at(float offset) const {
  float worth = 0;
  for (const Lure& lure : std::span(lures_).first(count_))
    worth += std::abs(offset - lure.offset) < lure.reach ? lure.worth : 0;
  return worth;
}

bool should_use_item(const World& world, const Car& car, bool open_road) {
  constexpr float kFumbleSeconds = 0.6F;
  constexpr float kPatienceSeconds = 7;
  constexpr float kSafeSpeed = 12;  // at which a car is clear of its own hazard before its immunity ends
  if (!car.kit.item || car.kit.held_seconds < kFumbleSeconds || car.forward_speed() < kSafeSpeed) return false;
  const bool is_restless = car.kit.held_seconds > kPatienceSeconds;
  switch (*car.kit.item) {
    case Item::Boost:
      return open_road;
    case Item::Bomb:
      return has_foe_in(world, car, kBombRange) || (is_restless && open_road);
    case Item::Boomerang:
      return has_foe_in(world, car, kBoomerangRange) || is_restless;
    default:
      return has_foe_in(world, car, kDropRange) || is_restless;
  }
}

Controls unless_blind(const Car& car, const Controls& wanted) {
  constexpr float kGropingThrottle = 0.5F;
  if (!car.plight.blind()) return wanted;
  return {.throttle = kGropingThrottle, .steer = car.controls.steer, .reset = wanted.reset};
}

}  // namespace bitumen::sim
