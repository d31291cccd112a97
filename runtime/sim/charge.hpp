#pragma once

#include "runtime/sim/body.hpp"

namespace bitumen::sim {

/// A blast, as destructible buildings feel it.
struct Charge {
  glm::vec3 centre{0};
  float reach = 0;  ///< metres, at which it has faded to nothing
  /// At its centre. It breaks a cubic metre of timber with 0.1, concrete 0.4, reinforced concrete 0.8 and armour 3.
  float power = 1;
  BodyId owner = kNobody;  ///< the car that is credited with the damage
};

}  // namespace bitumen::sim
