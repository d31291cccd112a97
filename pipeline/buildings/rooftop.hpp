#pragma once

#include "pipeline/buildings/block.hpp"
#include "pipeline/buildings/shops.hpp"

namespace bitumen {

/// Adds a plant room to a tall block's flat roof, or an air conditioner to a wide, low one's, if there is room.
void add_plant(MeshBuilder& mesh, const Block& block, const Plot& plot, std::int64_t id);

/// Stands a billboard on a low block's flat roof, behind the wall that faces the street, if there is room.
void add_billboard(MeshBuilder& mesh, const Block& block, const Plot& plot, const Wall& front, std::int64_t id);

}  // namespace bitumen
