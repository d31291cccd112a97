#pragma once

#include "pipeline/gameplay/gameplay.hpp"
#include "pipeline/layout/layout.hpp"

namespace bitumen {

/// The unit vector a share of a full turn anticlockwise from east.
Vec2 compass_point(double turns);

/// The events, bays and derby ring of a layout, laid on its ground.
Drawn drawn_gameplay(const Layout& layout, const Site& site);

}  // namespace bitumen
