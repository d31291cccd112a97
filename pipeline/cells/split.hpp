#pragma once

#include "pipeline/buildings/block.hpp"
#include "pipeline/cells/design.hpp"

namespace bitumen {

/// An upright box of the pipeline's frame as a cell. `size` is along the unit vector `along`, across it, and up.
Cell cell_at(Vec3 foot, Vec2 along, Vec3 size, std::uint8_t material);

/// Adds the walls, ceilings, partitions and pillars of a block, storey by storey, just inside its faces. Returns false
/// if it is too thin or intricate for them, or if `cells` would come to more than `kMostCells`.
bool split_block(const FinishedBlock& block, const Plot& plot, const Prefab& room, std::vector<Cell>& cells);

}  // namespace bitumen
