#pragma once

#include <map>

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

  std::uint64_t steps = 0;
  BodyId last_id = kNobody;
  float slow_seconds = 0;  ///< real ones
  std::vector<Car> cars;
  std::map<BodyId, std::unique_ptr<Driver>> drivers;
  std::vector<LooseProp> props;
  std::vector<LoosePanel> panels;
  std::vector<bool> taken = std::vector<bool>(level.props.size());  ///< for each of the level's props
  std::vector<Event> events;
  std::vector<Charge> charges;  ///< that buildings have yet to feel
  std::optional<size_t> lane;   ///< under the player
  bool oncoming = false;

  Body* find_body(BodyId id);
};

/// Gives a body to each of the level's props that is in danger, and takes it back from those that no longer are.
void muster_props(World& world, World::State& state);
/// Gravity and drag for what is not a car.
void apply_tumbling(Body& body);

/// Turns a step's contacts into damage, dents, lost panels, wrecks, takedowns and events.
void resolve_contacts(World& world, World::State& state, std::span<const Contact> contacts);

/// Pays boost for drifts, near misses and driving against the traffic.
void reward_stunts(World::State& state);

/// The place on the road to which a car is reset.
Pose reset_place(const Level& level, const Car& car);

}  // namespace bitumen::sim
