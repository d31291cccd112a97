#pragma once

#include <vector>

#include "runtime/sim/world.hpp"

/// What a computer's driver makes of hazards, pick-ups and its item.
namespace bitumen::sim {

/// Something on the road ahead that is worth driving over, or round.
struct Lure {
  float offset = 0;  ///< to the right of the course
  float reach = 0;   ///< to each side
  float worth = 0;   ///< in metres a second of speed; below 0 for a hazard
};

/// Those within `sight` of a car that is `metres` along a course.
std::vector<Lure> lures_ahead(const World& world, const Car& car, const Course& course, float metres, float sight);

/// Whether now is the time for the car's item. `open_road` says that it could go much faster.
bool should_use_item(const World& world, const Car& car, bool open_road);

/// What a driver wanted, unless smoke has blinded it. Then it holds the wheel where it was, and presses on.
Controls unless_blind(const Car& car, const Controls& wanted);

}  // namespace bitumen::sim
