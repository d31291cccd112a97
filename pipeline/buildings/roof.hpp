#pragma once

#include "pipeline/buildings/block.hpp"
#include "pipeline/buildings/style.hpp"
#include "pipeline/geometry/mesh_builder.hpp"

namespace bitumen {

/// Adds a block as a closed solid. It gets the style's pitched roof, within its own height, if its outline is simple
/// enough and the eaves stay above head height; else a flat one.
void add_roofed(MeshBuilder& mesh, const Block& block, const Style& style, const Plot& plot);

}  // namespace bitumen
