#pragma once

#include "pipeline/gameplay/gameplay.hpp"
#include "pipeline/layout/layout.hpp"

namespace bitumen {

/// The events, bays and derby ring of a layout, laid on its ground.
Drawn drawn_gameplay(const Layout& layout, const Site& site);

}  // namespace bitumen
