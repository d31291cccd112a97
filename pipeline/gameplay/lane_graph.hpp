#pragma once

#include "formats/lanes.hpp"
#include "pipeline/gameplay/road_graph.hpp"

namespace bitumen {

/// Every lane of every street, with the turns between them and their lights.
LaneGraph make_lane_graph(const RoadGraph& graph);

}  // namespace bitumen
