#include <algorithm>
#include <utility>

#include "runtime/sim/world_state.hpp"

namespace bitumen::sim {
namespace {

constexpr float kPickupReach = 0.7F;  // from the car's body
constexpr float kBoxAwaySeconds = 3;
constexpr float kCanAwaySeconds = 1;
/// A tank that is fuller than this leaves a can for the next car.
constexpr float kBrimming = 0.95F;

constexpr float kBoostItemSeconds = 2;
constexpr float kDropGap = 2;  // metres behind the tail
constexpr float kBoostThirst = 2;

/// A car that has crawled for a while with no fuel is given enough to reach a can.
constexpr float kCrawl = 4;
constexpr float kRescueSeconds = 2;
constexpr float kRescueFuel = 0.3F;

Event kit_event(EventKind kind, const Car& car, Item item = Item::Boost) {
  return {.kind = kind, .car = car.body.id, .position = car.body.middle(), .normal = kUp, .item = item};
}

void burn_fuel(World::State& state, Car& car) {
  Kit& kit = car.kit;
  const float metres = car.wrecked ? 0 : car.body.speed() * kStep * (car.boost.burning ? kBoostThirst : 1);
  const bool had_fuel = kit.fuel > 0;
  kit.fuel = std::max(0.0F, kit.fuel - metres / static_cast<float>(state.level.battle.tank));
  if (had_fuel && kit.fuel == 0) state.events.push_back(kit_event(EventKind::RanDry, car));
  kit.dry_seconds = kit.fuel == 0 && car.body.speed() < kCrawl ? kit.dry_seconds + kStep : 0;
  if (kit.dry_seconds < kRescueSeconds) return;
  kit.fuel = kRescueFuel;
  state.events.push_back(kit_event(EventKind::Refuelled, car));
}

void collect(World::State& state, Pickup& pickup, Car& car) {
  if (pickup.away_seconds > 0 || !has_use_for(car, pickup) || car.body.gap_to(pickup.position) > kPickupReach) return;
  pickup.away_seconds = pickup.is_can ? kCanAwaySeconds : kBoxAwaySeconds;
  if (pickup.is_can) {
    car.kit.fuel = 1;
    state.events.push_back(kit_event(EventKind::Refuelled, car));
    return;
  }
  const std::vector<Item>& items = state.level.battle.items;
  give_item(state, car, items[state.random.below(items.size())]);
}

}  // namespace

bool has_use_for(const Car& car, const Pickup& pickup) {
  return !car.wrecked && (pickup.is_can ? car.kit.fuel < kBrimming : !car.kit.item);
}

std::span<const Pickup> World::pickups() const { return state_->pickups; }

void place_pickups(World::State& state) {
  const BattlePlan& plan = state.level.battle;
  for (const glm::vec3 point : plan.pickups) state.pickups.push_back({point + kUp * Pickup::kHeight});
  for (const glm::vec3 point : plan.cans) state.pickups.push_back({point + kUp * Pickup::kHeight, true});
}

void give_item(World::State& state, Car& car, Item item) {
  car.kit.item = item;
  car.kit.caught = false;
  car.kit.held_seconds = 0;
  state.events.push_back(kit_event(EventKind::PickedUp, car, item));
}

void use_item(World& world, World::State& state, Car& car) {
  const std::optional<Item> item = std::exchange(car.kit.item, std::nullopt);
  if (!item) return;
  state.events.push_back(kit_event(EventKind::Used, car, *item));
  if (item == Item::Boost) {
    car.kit.boost_seconds = kBoostItemSeconds;
  } else if (item == Item::Oil || item == Item::Smoke) {
    const glm::vec3 behind = car.body.pose.to_world({0, 0, car.body.high.z + kDropGap});
    world.lay(item == Item::Oil ? HazardKind::Oil : HazardKind::Smoke, behind, car.body.id);
  } else {
    state.missiles.push_back(thrown_by(car, *item));
  }
}

void apply_items(World::State& state) {
  for (Pickup& pickup : state.pickups) run_down(pickup.away_seconds);
  for (Car& car : state.cars) {
    if (!car.races()) continue;
    run_down(car.kit.boost_seconds);
    car.kit.held_seconds += kStep;
    if (state.settings.battle) burn_fuel(state, car);
    for (Pickup& pickup : state.pickups) collect(state, pickup, car);
  }
}

}  // namespace bitumen::sim
