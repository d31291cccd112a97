#pragma once

#include <span>
#include <vector>

#include "formats/marker.hpp"
#include "formats/mesh.hpp"

namespace bitumen {

/// Stands each prop exactly on the meshed ground, whose flat triangles stray a little from the heights that placed it.
/// Drops those with no ground close by, as at the top of a retaining wall.
void settle_props(std::span<const Chunk> chunks, std::vector<Marker>& props);

}  // namespace bitumen
