#pragma once

#include <span>

#include "formats/mesh.hpp"
#include "pipeline/gameplay/gameplay.hpp"

namespace bitumen {

/// Stands every marker exactly on the meshed ground, whose flat triangles stray a little from the heights that placed
/// it. Drops the props with no ground close by, as at the top of a retaining wall.
void settle_markers(std::span<const Chunk> chunks, Gameplay& gameplay);

}  // namespace bitumen
