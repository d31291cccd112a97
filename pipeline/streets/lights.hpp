#pragma once

#include "pipeline/streets/network.hpp"

namespace bitumen {

/// Junctions this close together, as where dual carriageways cross, share their lights.
inline constexpr double kWidestSignal = 32;

/// Sets `Junction::lights` from the map's traffic signals.
void place_lights(const Features& features, Network& network);

}  // namespace bitumen
