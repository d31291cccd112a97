#pragma once

#include <map>

#include "runtime/sim/demolition.hpp"
#include "runtime/sim/physics.hpp"
#include "runtime/sim/traffic.hpp"

/// The inside of a world, and the stages of its step. Nothing outside `runtime/sim` needs this.
namespace bitumen::sim {

struct World::State {
  const Level& level;
  const Fleet& fleet;
  WorldSettings settings;
  std::unique_ptr<Physics> physics = make_physics(level.solids);
  Traffic traffic{settings.seed, settings.traffic};
  Random random{~settings.seed};
  Demolition demolition{level.structures, settings.seed};

  std::uint64_t steps = 0;
  BodyId last_id = kNobody;
  float slow_seconds = 0;  ///< real ones
  std::vector<Car> cars;
  std::map<BodyId, std::unique_ptr<Driver>> drivers;
  std::vector<LooseProp> props;
  std::vector<LoosePanel> panels;
  std::vector<bool> taken = std::vector<bool>(level.props.size());  ///< for each of the level's props
  std::array<Hazard, kHazardNames.size() * kHazardPool> hazards;    ///< a pool for each kind in turn
  std::vector<Pickup> pickups;
  std::vector<Missile> missiles;
  std::vector<Event> events;
  std::optional<size_t> lane;  ///< under the player
  bool oncoming = false;

  Body* find_body(BodyId id);
};

/// Gives a body to each of the level's props that is in danger, and takes it back from those that no longer are.
void muster_props(World& world, World::State& state);
/// Gravity and drag for what is not a car.
void apply_tumbling(Body& body);

/// Turns a step's contacts into damage, dents, lost panels, wrecks, takedowns and events.
void resolve_contacts(World& world, World::State& state, std::span<const Contact> contacts);

/// Writes a car off, and credits the takedown. `event` says where and how hard.
void wreck(World& world, World::State& state, Car& car, Event event);
/// Adds `damage`, scaled by how much the car takes, and reports it in `event`. A racer with no more to give is wrecked.
void hurt(World& world, World::State& state, Car& car, float damage, Event event);

/// Takes a step off a timer, which reaches exactly 0 at the nearest step.
inline void run_down(float& seconds) { seconds = seconds > 1.5F * kStep ? seconds - kStep : 0; }

void place_hazards(World::State& state);
/// Ages the hazards, and does to each car what those under it do.
void apply_hazards(World& world, World::State& state);
/// Spins a car toward the side that `cause` is on.
void spin_car(Car& car, glm::vec3 cause, float rate, float seconds);
/// Credits another car with a wreck that comes during an effect, or soon after.
void blame(Car& car, BodyId culprit, float effect_seconds);

void place_pickups(World::State& state);
/// Burns fuel, and hands out items and cans.
void apply_items(World::State& state);
void give_item(World::State& state, Car& car, Item item);
void use_item(World& world, World::State& state, Car& car);
Missile thrown_by(const Car& car, Item item);
void fly_missiles(World& world, World::State& state);

/// Pays boost for drifts, near misses and driving against the traffic.
void reward_stunts(World::State& state);

/// The place on the road to which a car is reset.
Pose reset_place(const Level& level, const Car& car);

}  // namespace bitumen::sim
