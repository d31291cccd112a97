#pragma once

#include "pipeline/dressing/fixture.hpp"
#include "pipeline/dressing/room.hpp"
#include "pipeline/dressing/tiled_tubes.hpp"

namespace bitumen {

/// Builds the mapped fences, walls and hedges, broken wherever they meet a street, a footpath beside one, a car park or
/// a building. Fences are panels, which `solids` makes solid; the rest are added to `chunks`.
Fixtures build_boundaries(const Room& room, const TileSpan& span, TiledTubes& solids, std::vector<Chunk>& chunks);

}  // namespace bitumen
