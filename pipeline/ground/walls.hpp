#pragma once

#include "pipeline/ground/floor.hpp"

namespace bitumen {

/// Closes a floor's edges: retaining walls and portals on the ground, parapets over drops, and the sides of tunnels.
void add_walls(const Site& site, const Floor& floor, MeshBuilder& mesh);

}  // namespace bitumen
