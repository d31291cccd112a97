#pragma once

#include "runtime/sim/world.hpp"
#include "runtime/viewer/draw/frame.hpp"
#include "runtime/viewer/ui/painter.hpp"

/// What a level's author needs to see: collision, markers and lanes.
namespace bitumen::viewer {

void add_overlay(Frame& frame, const sim::World& world);

/// The names of the markers, and a key to the colours.
void paint_overlay(const Painter& painter, const sim::Level& level, const View& view);

}  // namespace bitumen::viewer
