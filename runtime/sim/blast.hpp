#pragma once

#include "runtime/sim/world.hpp"

namespace bitumen::sim {

/// Metres at which a blast has faded to nothing.
inline constexpr float kBlastReach = 16;

/// Throws and dents the cars round a point, and breaks the buildings.
void set_off_blast(World& world, glm::vec3 centre, BodyId owner);

}  // namespace bitumen::sim
