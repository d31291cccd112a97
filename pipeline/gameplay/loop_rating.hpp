#pragma once

#include "pipeline/gameplay/road_graph.hpp"

namespace bitumen {

/// Along the centre line; cutting the corners leaves a kilometre.
inline constexpr double kShortestGoodLoop = 1060;

/// What a metre of a dart costs a race: 1 on a wide main road, more where it is narrow, minor or against the traffic.
double race_cost(const RoadGraph& graph, Dart dart);

/// How good a race a closed course makes, up to 1. It is 0 for one too small to race on or with a U-turn.
double rate_loop(const RoadGraph& graph, const Course& loop);

}  // namespace bitumen
