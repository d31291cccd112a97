#pragma once

#include "runtime/sim/level.hpp"

/// What cars need in order to lap a race path that has take-offs.
namespace bitumen::sim {

/// Finds the take-offs among the children of `RacePath`, and mends the stations that the survey took over thin air.
void survey_jumps(const Level& level, Course& course);

/// `speed`, or the nearest to it at which a car `metres` along the course will clear the jump ahead and land in time.
float speed_for_jumps(const Course& course, float metres, float speed);
/// `metres`, unless a fast car may be in the air there: then a place on the run-up, in the same order.
float before_flight(const Course& course, float metres);
/// The nearest place from which a car can drive on: back at the start of a run-up, or on the far side of a gap.
float clear_of_jumps(const Course& course, float metres);

}  // namespace bitumen::sim
