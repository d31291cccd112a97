#pragma once

#include <span>

#include "pipeline/buildings/buildings.hpp"
#include "pipeline/cells/design.hpp"

namespace bitumen {

/// The id of the building that stands for an edifice. It is past those of any map.
OsmId id_of_edifice(size_t index);

/// Adds each edifice as a building with a part for each tier, in place of any mapped ones on its ground, so that every
/// stage makes room for it and it is drawn as its neighbours are. Throws `DataError` if one is outside the level.
void add_edifices(std::span<const Edifice> edifices, Features& features);

/// The cells of an edifice that has been meshed, whose items it adds to the mesh. Throws a `DataError` that names the
/// edifice if it is on a street or has too many cells, and the cell too if one has no path to the ground.
CellGraph split_edifice(const Edifice& edifice, const std::vector<CellMaterial>& materials, const Site& site,
                        LoneBuilding& built);

}  // namespace bitumen
