#pragma once

#include "pipeline/verify/faces.hpp"
#include "pipeline/verify/finding.hpp"
#include "pipeline/verify/routes.hpp"

namespace bitumen::verify {

/// Sweeps the car's box down a route, on whatever road lies under it.
Findings sweep(const Route& route, const FaceGrid& grid);

}  // namespace bitumen::verify
