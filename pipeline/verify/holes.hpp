#pragma once

#include "pipeline/verify/faces.hpp"
#include "pipeline/verify/finding.hpp"

namespace bitumen::verify {

/// Places between two corners of the plan where a car would fall for ever: no solid floor, and no water.
Findings find_holes(const FaceGrid& grid, glm::dvec3 low, glm::dvec3 high);

}  // namespace bitumen::verify
