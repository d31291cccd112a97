#pragma once

#include "runtime/sim/world.hpp"
#include "runtime/viewer/battle_meshes.hpp"
#include "runtime/viewer/effects.hpp"

namespace bitumen::viewer {

/// Adds the hazards, pick-ups and missiles. `share` is how far through the last step the frame is.
void add_battlefield(Frame& frame, const BattleMeshes& meshes, const sim::World& world, float share);

/// Emits the particles of one step of them.
void spray_battlefield(Effects& effects, const sim::World& world);

}  // namespace bitumen::viewer
