#pragma once

#include "runtime/sim/world.hpp"
#include "runtime/viewer/ui/painter.hpp"

namespace bitumen::viewer {

/// The player's item and fuel, in a game that has them.
void paint_kit(const Painter& painter, const sim::World& world);

/// Smoke clings to the windscreen for as long as it would blind a rival.
void paint_murk(const Painter& painter, const sim::Car& car);

}  // namespace bitumen::viewer
