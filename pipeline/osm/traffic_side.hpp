#pragma once

#include "pipeline/osm/extract.hpp"
#include "pipeline/osm/features.hpp"

namespace bitumen {

/// From `driving_side` tags, else the way that roundabouts turn, else the region.
TrafficSide traffic_side_of(const Extract& extract, const std::vector<Way>& ways, LonLat origin);

/// From a coarse table of the world, which may be wrong within some tens of kilometres of a land border.
TrafficSide traffic_side_in_region(LonLat place);

}  // namespace bitumen
