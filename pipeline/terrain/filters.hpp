#pragma once

#include "pipeline/terrain/terrain.hpp"

namespace bitumen {

/// Gives each void, a height that is not a number, a blend of the heights around it. There must be at least one.
void fill_voids(Terrain& terrain);

/// A Gaussian blur with this standard deviation. An even slope stays as it is, out to the edges.
void smooth(Terrain& terrain, double metres);

}  // namespace bitumen
