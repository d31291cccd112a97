#pragma once

#include "pipeline/gameplay/bay.hpp"
#include "pipeline/gameplay/road_graph.hpp"

namespace bitumen {

/// Bays along kerbs: in the carriageway where the lanes leave room, and else behind the kerb of a quiet street.
void add_kerb_bays(const RoadGraph& graph, std::vector<Bay>& bays);

/// Bays in car parks: to each side of the aisles, or in rows where no aisle is mapped. None overlap.
std::vector<Bay> car_park_bays(const Site& site);

/// The lines between those bays. Some run outside their car park.
std::vector<std::array<Vec2, 2>> car_park_lines(const Site& site);

}  // namespace bitumen
