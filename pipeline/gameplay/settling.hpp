#pragma once

#include <span>

#include "pipeline/gameplay/gameplay.hpp"
#include "pipeline/geometry/surfaces.hpp"

namespace bitumen {

/// Stands every marker exactly on the meshed ground, whose flat triangles stray a little from the heights that placed
/// it. Drops the props with no ground close by, as at the top of a retaining wall.
void settle_markers(const Surfaces& surfaces, Gameplay& gameplay);

/// What `settle_markers` does before and after it finds the footings, for a level that is meshed in parts.
std::vector<Vec3> places_to_settle(Gameplay& gameplay);
void stand_on(std::span<const Footing> footings, Gameplay& gameplay);

}  // namespace bitumen
