#pragma once

#include "pipeline/verify/faces.hpp"
#include "pipeline/verify/finding.hpp"
#include "pipeline/verify/routes.hpp"

namespace bitumen::verify {

/// Markers that do not sit on a solid floor in the open.
Findings check_markers(const WrittenLevel& level, const FaceGrid& grid);

/// Props that stand on the player's routes.
Findings check_props(const Model& model, std::span<const Route> routes);

}  // namespace bitumen::verify
