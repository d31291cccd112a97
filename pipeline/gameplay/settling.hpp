#pragma once

#include <span>

#include "formats/mesh.hpp"
#include "pipeline/gameplay/gameplay.hpp"

namespace bitumen {

/// Stands every marker exactly on the meshed ground, whose flat triangles stray a little from the heights that placed
/// it. Drops the props with no ground close by, as at the top of a retaining wall.
void settle_markers(std::span<const Chunk> chunks, Gameplay& gameplay);

/// The nearest ground to a place.
struct Footing {
  double rise = kInfinity;  ///< from the place up to it; infinite where there is none
  Vec3 normal{0, 0, 1};
};

/// `settle_markers` in three steps, for a level that is meshed in parts.
std::vector<Vec3> places_to_settle(Gameplay& gameplay);
std::vector<Footing> footings_at(std::span<const Chunk> chunks, std::span<const Vec3> places);
void stand_on(std::span<const Footing> footings, Gameplay& gameplay);

}  // namespace bitumen
