#pragma once

#include "pipeline/buildings/block.hpp"
#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/streets/site.hpp"

/// A Queenslander is a timber house on stumps, with a verandah under its own roof on the side of the street.
namespace bitumen {

/// The height of the floor that the stumps carry.
double deck_height(const Plot& plot, double eaves);

/// Adds the battened understorey and, within its footprint, the verandah. Returns the outline left for the rooms, with
/// a corner for each of the footprint's.
Ring add_stumps_and_verandah(MeshBuilder& mesh, const Block& understorey, double eaves, const Site& site);

}  // namespace bitumen
