#pragma once

#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/geometry/tiling.hpp"
#include "pipeline/ground/sheet.hpp"

namespace bitumen {

/// Stands a bridge sheet on piers, wherever one misses all that passes below.
void add_piers(const Site& site, const Tile& tile, const Sheet& sheet, MeshBuilder& mesh);

/// Hangs a row of lights from a tunnel sheet's ceiling.
void add_tunnel_lights(const Site& site, const Tile& tile, const Sheet& sheet, MeshBuilder& mesh);

}  // namespace bitumen
