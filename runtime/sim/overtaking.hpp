#pragma once

#include "runtime/sim/world.hpp"

namespace bitumen::sim {

/// A line beside a course's route.
struct Line {
  float offset = 0;  ///< to the right
  float speed = 0;   ///< the most that is safe on it
};

/// How a driver treats the cars in its way.
struct Manners {
  float braking = 0.5F;      ///< the share of its brakes that it counts on
  float barge = 0;           ///< metres a second at which it will run into a rival
  float elbow_room = 0.45F;  ///< metres that it leaves in passing
  bool queues = true;        ///< behind traffic that it cannot pass, rather than shove
};

/// The best line past the cars and hazards ahead, and through pick-ups, for a car that is `metres` along a course and
/// has been keeping to `offset`.
Line choose_line(const World& world, const Car& car, const Course& course, float metres, float offset, Manners manners);

}  // namespace bitumen::sim
