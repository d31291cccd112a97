#pragma once

#include "pipeline/gameplay/standing_room.hpp"

namespace bitumen {

/// Adds the mapped lamps, bollards and bins. One that is in the way steps aside, or else is left out.
void place_furniture(const Site& site, StandingRoom& room, std::vector<Marker>& markers);

}  // namespace bitumen
