#pragma once

#include "runtime/sim/car.hpp"
#include "runtime/sim/solids.hpp"

namespace bitumen::sim {

/// In m/s², for a car of ordinary grip on a road.
inline constexpr float kCornering = 21;
inline constexpr float kBraking = 22;

/// Shares of what a car has on a dry road.
struct Going {
  float grip = 1;
  float top_speed = 1;
};
/// With the car's class, and any oil on its tyres.
Going going_on(const Car& car, Surface surface);

/// Without boost, on a road.
float top_speed(const Car& car);
/// How fast the car turns at full lock and that speed, in radians a second.
float full_lock_turn(const Car& car, float speed);

/// Changes a free car's velocity and spin by one step of its springs, tyres and engine under `car.controls`.
void apply_handling(const Solids& solids, float seconds, Car& car);
/// Turns the wheels of a car that has gone forward at its speed.
void roll_wheels(float seconds, Car& car);

}  // namespace bitumen::sim
