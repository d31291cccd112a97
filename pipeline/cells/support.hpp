#pragma once

#include <optional>

#include "formats/cells.hpp"

namespace bitumen {

/// Finds what holds up what. Cells are neighbours if their boxes overlap once each is 10% larger. If they overlap least
/// in height, the upper rests on the lower; if least in plan, each holds the other. A shared edge holds nothing.
void link_cells(CellGraph& graph);

/// The first cell that no chain of supports joins to the ground.
std::optional<size_t> first_unsupported(const CellGraph& graph);

}  // namespace bitumen
