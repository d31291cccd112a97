#pragma once

#include "pipeline/buildings/block.hpp"
#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/streets/site.hpp"

/// A Queenslander is a timber house on stumps, with a verandah under its own roof on the side of the street.
namespace bitumen {

/// The height of the floor that the stumps carry.
double deck_height(const Plot& plot, double eaves);

/// What the verandah leaves of a footprint.
struct Rooms {
  Ring outline;         ///< with a corner for each of the footprint's
  size_t entrance = 0;  ///< the corner that starts the wall behind the verandah; past the last if there is none
};

/// Adds the battened understorey and, within its footprint, the verandah.
Rooms add_stumps_and_verandah(MeshBuilder& mesh, const Block& understorey, double eaves, const Site& site);

}  // namespace bitumen
