#pragma once

#include "pipeline/geometry/shape_index.hpp"
#include "pipeline/osm/gather.hpp"

namespace bitumen {

/// Finds water by its place in `areas`.
ShapeIndex index_waters(const std::vector<Area>& areas);

/// The fountains and swimming pools that are worth a hole in the ground: large ones that no street comes near.
std::vector<Area> pools_clear_of_streets(std::vector<Area> pools, const std::vector<Way>& ways);

/// Water for the stretches of rivers and canals that are mapped only as a line.
std::vector<Area> channels_without_banks(const std::vector<WaterLine>& channels, const std::vector<Area>& areas,
                                         const Box& world);

}  // namespace bitumen
