#include <algorithm>
#include <limits>

#include "runtime/sim/world_state.hpp"

namespace bitumen::sim {
namespace {

constexpr float kOwnerImmuneSeconds = 1.5F;
constexpr float kJoltShare = 0.4F;
constexpr float kWriteOffPoints = 100;
/// For which a wreck is still a hazard's doing, once its effect is over.
constexpr float kCreditSeconds = 2.5F;
/// A car in the air clears oil and craters, and one on a bridge clears smoke too.
constexpr float kGroundHazardHeight = 1;
constexpr float kSmokeHeight = 3.5F;

/// None over a void.
std::optional<Pose> ground_under(const Solids& solids, glm::vec3 point) {
  constexpr float kAbove = 1;
  constexpr float kBelow = 6;
  constexpr float kSteepest = 0.8F;
  const auto hit = solids.cast(point + kUp * kAbove, point - kUp * kBelow);
  if (!hit) return std::nullopt;
  return Pose{hit->point, glm::quat(kUp, hit->normal.y > kSteepest ? hit->normal : kUp)};
}

void put_in_pool(World::State& state, const Hazard& hazard) {
  const auto kind = static_cast<size_t>(hazard.kind);
  const auto pool = std::span(state.hazards).subspan(kind * kHazardPool, kHazardPool);
  const auto slot = std::ranges::min_element(pool, {}, [](const Hazard& old) { return old.traits.life - old.age; });
  *slot = hazard;
  for (Car& car : state.cars) car.met[kind] &= ~(std::uint64_t{1} << (slot - pool.begin()));
}

bool touches(const Hazard& hazard, const Car& car) {
  if (car.wrecked || car.body.ghost || car.role == Role::Parked) return false;
  if (hazard.owner == car.body.id && hazard.age < kOwnerImmuneSeconds) return false;
  const glm::vec3 apart = hazard.pose.to_local(car.body.pose.position) - kUp * static_cast<float>(kCarOriginHeight);
  const float height = hazard.kind == HazardKind::Smoke ? kSmokeHeight : kGroundHazardHeight;
  return length(flat(apart)) < hazard.reach() && std::abs(apart.y) < height;
}

void enter(World& world, World::State& state, const Hazard& hazard, Car& car) {
  const HazardTraits& traits = hazard.traits;
  const Event event{.kind = EventKind::Entered,
                    .car = car.body.id,
                    .position = hazard.pose.position,
                    .normal = kUp,
                    .strength = car.body.speed(),
                    .owner = hazard.owner,
                    .hazard = hazard.kind};
  blame(car, hazard.owner, traits.effect);
  if (hazard.kind == HazardKind::Oil) {
    spin_car(car, hazard.pose.position, traits.spin, traits.effect);
    car.plight.oil_seconds = traits.effect;
  } else if (hazard.kind == HazardKind::Crater && car.plight.oil_seconds == 0 && !car.body.held) {
    spin_car(car, hazard.pose.position, kJoltShare * traits.spin, traits.effect);
  }
  hurt(world, state, car, traits.damage / kWriteOffPoints, event);
}

void meet(World& world, World::State& state, size_t slot, Car& car) {
  const Hazard& hazard = state.hazards[slot];
  std::uint64_t& met = car.met[slot / kHazardPool];
  const std::uint64_t bit = std::uint64_t{1} << (slot % kHazardPool);
  if (!touches(hazard, car)) {
    if (hazard.kind != HazardKind::Oil) met &= ~bit;
    return;
  }
  if ((met & bit) == 0) enter(world, state, hazard, car);
  met |= bit;
  if (hazard.kind != HazardKind::Smoke) return;
  car.plight.blind_seconds = std::max({car.plight.blind_seconds, hazard.traits.effect, kStep});
  blame(car, hazard.owner, hazard.traits.effect);
}

}  // namespace

void blame(Car& car, BodyId culprit, float effect_seconds) {
  if (culprit == kNobody || culprit == car.body.id) return;
  car.plight.culprit = culprit;
  car.plight.culprit_seconds = effect_seconds + kCreditSeconds;
}

void spin_car(Car& car, glm::vec3 cause, float rate, float seconds) {
  car.plight.spin = car.body.pose.to_local(cause).x < 0 ? -rate : rate;
  car.plight.spin_seconds = seconds;
  // Traffic that spins is out of its script's hands.
  car.body.disturbed = car.body.disturbed || car.body.held;
  car.body.held = false;
}

void place_hazards(World::State& state) {
  for (const PlacedHazard& placed : state.level.battle.hazards) {
    if (placed.battle_only && !state.settings.battle) continue;
    const Pose pose = ground_under(state.level.solids, placed.position).value_or(Pose{placed.position});
    Hazard hazard{placed.kind, placed.traits, pose, kNobody, placed.lasts ? placed.traits.grow : 0};
    if (placed.lasts) hazard.traits.life = std::numeric_limits<float>::infinity();
    put_in_pool(state, hazard);
  }
}

void World::lay(HazardKind kind, glm::vec3 point, BodyId owner) {
  const std::optional<Pose> pose = ground_under(level().solids, point);
  if (!pose) return;
  put_in_pool(*state_, {kind, level().battle.traits_of(kind), *pose, owner});
  add_event({.kind = EventKind::Laid,
             .car = owner,
             .position = pose->position,
             .normal = kUp,
             .owner = owner,
             .hazard = kind});
}

std::span<const Hazard> World::hazards() const { return state_->hazards; }

void apply_hazards(World& world, World::State& state) {
  for (Car& car : state.cars) {
    Plight& plight = car.plight;
    for (float* timer : {&plight.spin_seconds, &plight.oil_seconds, &plight.blind_seconds, &plight.culprit_seconds}) {
      run_down(*timer);
    }
  }
  for (size_t slot = 0; slot < state.hazards.size(); ++slot) {
    Hazard& hazard = state.hazards[slot];
    if (!hazard.live()) continue;
    hazard.age += kStep;
    if (!hazard.live()) continue;
    for (Car& car : state.cars) meet(world, state, slot, car);
  }
}

}  // namespace bitumen::sim
