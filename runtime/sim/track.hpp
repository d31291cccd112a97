#pragma once

#include "runtime/sim/world.hpp"

/// What the bed of a coaster does to cars that drive on it.
namespace bitumen::sim {

/// A pose on the ground, laid on the road if that is banked.
Pose on_bank(const Level& level, const Pose& pose);

/// The pads act on the cars that crossed them in the last step, and a car on the ground is put back. Only on a track.
void apply_track(World& world);

}  // namespace bitumen::sim
