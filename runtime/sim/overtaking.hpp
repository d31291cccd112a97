#pragma once

#include "runtime/sim/world.hpp"

namespace bitumen::sim {

/// A line beside a course's route.
struct Line {
  float offset = 0;  ///< to the right
  float speed = 0;   ///< the most that is safe on it
};

/// The best line past the cars ahead, for a car that is `metres` along a course and has been keeping to `offset`.
/// With no way past, it shoves; or if `patient`, it joins a queue of traffic.
Line choose_line(const World& world, const Car& car, const Course& course, float metres, float offset, bool patient);

}  // namespace bitumen::sim
