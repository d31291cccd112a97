#pragma once

#include "pipeline/ground/floor.hpp"

namespace bitumen {

/// Tilts back any triangle of a street that is steeper than a car should meet. The surface is gentle, but a thin
/// triangle across a twist in it need not be. Points that another tile or sheet must meet stay where they are.
void limit_facets(Floor& floor);

}  // namespace bitumen
