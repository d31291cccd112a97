#pragma once

#include "pipeline/gameplay/gameplay.hpp"
#include "pipeline/picture/map_sheet.hpp"

namespace bitumen {

/// Draws the race loop, the drag strip, the crash junctions and the spawn over the streets.
void draw_gameplay(const Gameplay& gameplay, MapSheet& map);

}  // namespace bitumen
