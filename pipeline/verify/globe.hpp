#pragma once

#include <glm/vec3.hpp>
#include <utility>

#include "formats/level_info.hpp"

namespace bitumen::verify {

LonLat place_of(glm::dvec3 point, const LevelInfo& info);

/// The north-west and south-east corners of a box that lies within the level's bounds.
std::pair<glm::dvec3, glm::dvec3> inner_box(const LevelInfo& info);

}  // namespace bitumen::verify
