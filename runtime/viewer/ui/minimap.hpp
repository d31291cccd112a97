#pragma once

#include "runtime/sim/world.hpp"
#include "runtime/viewer/ui/painter.hpp"

namespace bitumen::viewer {

/// The streets, race path and cars round the player, with `ahead` upward.
void paint_minimap(const Painter& painter, const Rect& area, const sim::World& world, glm::vec3 ahead);

}  // namespace bitumen::viewer
