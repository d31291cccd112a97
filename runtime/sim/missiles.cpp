#include <algorithm>
#include <utility>

#include "runtime/sim/blast.hpp"
#include "runtime/sim/world_state.hpp"

namespace bitumen::sim {
namespace {

/// Speeds are on top of the thrower's.
constexpr float kBombSpeed = 23;
constexpr float kBombLoft = 4.5F;
constexpr float kFuseSeconds = 3;
/// From a car's body.
constexpr float kBombWrecksWithin = 4;
constexpr float kMissileReach = 0.8F;

constexpr float kBoomerangSpeed = 38;
constexpr float kOutwardSeconds = 1.1F;
constexpr float kLongestFlightSeconds = 8;
constexpr float kBoomerangHeight = 1.2F;
constexpr float kBoomerangSpin = 7;
constexpr float kBoomerangSpinSeconds = 0.5F;
constexpr float kBoomerangDamage = 0.1F;

bool is_fair_game(const Missile& missile, const Car& car) {
  return car.body.id != missile.owner && car.body.id != missile.victim && !car.body.ghost;
}

Car* car_in_the_way(World::State& state, const Missile& missile) {
  const auto found = std::ranges::find_if(state.cars, [&](const Car& car) {
    return is_fair_game(missile, car) && car.body.gap_to(missile.position) < kMissileReach;
  });
  return found == state.cars.end() ? nullptr : &*found;
}

void explode(World& world, World::State& state, const Missile& bomb) {
  for (Car& car : state.cars) {
    const float gap = car.body.gap_to(bomb.position);
    if (gap > kBlastReach || !is_fair_game(bomb, car)) continue;
    blame(car, bomb.owner, 0);
    if (gap > kBombWrecksWithin || car.wrecked) continue;
    wreck(world, state, car, {.car = car.body.id, .position = bomb.position, .normal = kUp});
  }
  set_off_blast(world, bomb.position, bomb.owner);
  world.lay(HazardKind::Crater, bomb.position, bomb.owner);
}

/// Each of these returns whether the flight is over.
bool fly_bomb(World& world, World::State& state, Missile& bomb) {
  constexpr float kStandOff = 0.3F;
  bomb.velocity.y -= kGravity * kStep;
  const glm::vec3 next = bomb.position + bomb.velocity * kStep;
  const auto hit = state.level.solids.cast(bomb.position, next);
  bomb.position = hit ? hit->point + hit->normal * kStandOff : next;
  if (!hit && bomb.age < kFuseSeconds && car_in_the_way(state, bomb) == nullptr) return false;
  explode(world, state, bomb);
  return true;
}

void turn_back(Missile& boomerang) {
  constexpr float kSwing = 0.6F;
  if (std::exchange(boomerang.returning, true)) return;
  boomerang.velocity += unit(cross(kUp, boomerang.velocity)) * (kSwing * kBoomerangSpeed);
}

/// It skims the ground, and bends toward the nearest racer that is nearly in its way.
void fly_outward(const World::State& state, Missile& boomerang) {
  constexpr float kCone = 0.9F;
  constexpr float kSight = 60;
  constexpr float kHoming = 7;
  constexpr float kGroundSearch = 4;
  const glm::vec3 way = unit(boomerang.velocity);
  glm::vec3 aim = way * kSight;
  for (const Car& car : state.cars) {
    const glm::vec3 apart = car.body.middle() - boomerang.position;
    const bool is_prey = car.races() && !car.wrecked && is_fair_game(boomerang, car) && dot(unit(apart), way) > kCone;
    if (is_prey && length(apart) < length(aim)) aim = apart;
  }
  boomerang.velocity = unit(mix(way, unit(aim), kHoming * kStep)) * length(boomerang.velocity);
  const Solids& solids = state.level.solids;
  if (const auto ground = solids.cast(boomerang.position, boomerang.position - kUp * kGroundSearch)) {
    boomerang.position.y += (kBoomerangHeight - ground->distance) / 2;
  }
  const bool is_blocked = solids.cast(boomerang.position, boomerang.position + boomerang.velocity * kStep).has_value();
  if (is_blocked) boomerang.velocity = -boomerang.velocity / 4.0F;
  if (is_blocked || boomerang.age > kOutwardSeconds) turn_back(boomerang);
}

void strike(World& world, World::State& state, Missile& boomerang, Car& car) {
  boomerang.victim = car.body.id;
  turn_back(boomerang);
  blame(car, boomerang.owner, kBoomerangSpinSeconds);
  spin_car(car, boomerang.position, kBoomerangSpin, kBoomerangSpinSeconds);
  hurt(world, state, car, kBoomerangDamage,
       {.kind = EventKind::Struck,
        .car = car.body.id,
        .position = boomerang.position,
        .normal = unit(boomerang.velocity),
        .strength = distance(boomerang.velocity, car.body.velocity),
        .owner = boomerang.owner,
        .item = Item::Boomerang});
}

bool fly_boomerang(World& world, World::State& state, Missile& boomerang) {
  constexpr float kReturnResponse = 6;
  constexpr float kCatchReach = 2;
  Car* owner = world.edit_car(boomerang.owner);
  if (owner == nullptr || boomerang.age > kLongestFlightSeconds) return true;
  if (boomerang.returning) {
    const glm::vec3 home = owner->body.velocity + unit(owner->body.middle() - boomerang.position) * kBoomerangSpeed;
    boomerang.velocity = mix(boomerang.velocity, home, kReturnResponse * kStep);
  } else {
    fly_outward(state, boomerang);
  }
  boomerang.position += boomerang.velocity * kStep;
  Car* victim = car_in_the_way(state, boomerang);
  if (victim != nullptr && victim->role != Role::Parked) strike(world, state, boomerang, *victim);
  if (!boomerang.returning || owner->body.gap_to(boomerang.position) > kCatchReach) return false;
  if (boomerang.last_throw || owner->kit.item) return true;
  give_item(state, *owner, Item::Boomerang);
  owner->kit.caught = true;
  return true;
}

}  // namespace

std::span<const Missile> World::missiles() const { return state_->missiles; }

Missile thrown_by(const Car& car, Item item) {
  const glm::vec3 ahead = car.body.pose.forward();
  const glm::vec3 fling = item == Item::Bomb ? ahead * kBombSpeed + kUp * kBombLoft : ahead * kBoomerangSpeed;
  return {item, car.body.id, car.body.pose.to_world({0, car.body.high.y, 0}), car.body.velocity + fling,
          car.kit.caught};
}

void fly_missiles(World& world, World::State& state) {
  for (size_t i = state.missiles.size(); i-- > 0;) {
    Missile& missile = state.missiles[i];
    missile.age += kStep;
    const bool is_over = (missile.item == Item::Bomb ? fly_bomb : fly_boomerang)(world, state, missile);
    if (is_over) state.missiles.erase(state.missiles.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

}  // namespace bitumen::sim
