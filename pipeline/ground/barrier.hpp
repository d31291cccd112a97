#pragma once

#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/geometry/tiling.hpp"
#include "pipeline/streets/site.hpp"

namespace bitumen {

/// Adds a tile's part of the striped wall round the level, and of the unseen one that stops a car from jumping it.
void add_barrier(const Site& site, const Tile& tile, MeshBuilder& seen, MeshBuilder& unseen);

}  // namespace bitumen
