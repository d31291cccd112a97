#pragma once

#include "pipeline/gameplay/polyline.hpp"
#include "pipeline/gameplay/road_graph.hpp"

namespace bitumen {

/// A smooth line around a closed course that keeps a car on the carriageway. It starts on the longest straight, and its
/// first point is not repeated.
Polyline racing_line(const RoadGraph& graph, const Course& loop);

}  // namespace bitumen
