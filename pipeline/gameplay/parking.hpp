#pragma once

#include "pipeline/gameplay/bay.hpp"
#include "pipeline/gameplay/standing_room.hpp"

namespace bitumen {

/// Adds a `PP_` marker for each bay whose draw is low enough and that has room for a car. A big city has only the
/// lowest draws filled.
void park_cars(const Site& site, std::vector<Bay> bays, StandingRoom& room, std::vector<Marker>& markers);

}  // namespace bitumen
