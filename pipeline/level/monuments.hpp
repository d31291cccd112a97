#pragma once

#include "pipeline/geometry/tiling.hpp"
#include "pipeline/landmarks/landmarks.hpp"

namespace bitumen {

/// The tiles whose ground the level's landmarks may look at.
std::vector<Tile> tiles_round_landmarks(const Features& features);

/// Moves the meshes, materials and textures into the scene that they were placed in.
void add_to(Scene& scene, const Features& features, Monuments monuments);

}  // namespace bitumen
