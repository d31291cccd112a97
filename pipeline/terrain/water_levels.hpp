#pragma once

#include "pipeline/geometry/shape_index.hpp"
#include "pipeline/osm/features.hpp"
#include "pipeline/terrain/terrain.hpp"

namespace bitumen {

/// For each area of water, a level that is `kBankHeight` or more below all its shore; nothing for a river that falls
/// too far to be level. Waters that meet share a level where they can.
std::vector<std::optional<double>> water_levels(const Features& features, const ShapeIndex& waters,
                                                const Terrain& terrain);

/// A surface that follows the bottom of the valleys of these rivers, `kBankHeight` or more below the ground.
Terrain river_surface(const std::vector<const Shape*>& rivers, const Terrain& terrain);

}  // namespace bitumen
