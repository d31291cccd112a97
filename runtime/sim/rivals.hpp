#pragma once

#include "runtime/sim/world.hpp"

namespace bitumen::sim {

/// A rival that is not racing can be caught.
inline constexpr float kCruisingPace = 0.8F;
inline constexpr float kCruisingDaring = 0.55F;

inline bool has_loop(const Level& level) { return level.race_course.has_value(); }
/// Only of a level that `has_loop`.
const Course& loop_of(const World& world);

/// Stands a car `metres` along the loop, and as near to `aside` metres right of it as the road allows.
void place_on_loop(World& world, BodyId id, float metres, float aside = 0, float speed = 0);
/// Adds a car that laps the loop, using the share `daring` of its grip. `number` chooses the model.
Car& add_rival(World& world, size_t number, float daring, float metres, float aside = 0);

}  // namespace bitumen::sim
