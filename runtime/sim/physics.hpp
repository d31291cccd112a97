#pragma once

#include <memory>
#include <span>
#include <vector>

#include "runtime/sim/body.hpp"
#include "runtime/sim/solids.hpp"

namespace bitumen::sim {

/// The hardest touch of two bodies in a step.
struct Contact {
  BodyId first = kNobody;
  BodyId second = kNobody;  ///< nobody for the level
  glm::vec3 point{0};
  glm::vec3 normal{0};  ///< the way that `first` was pushed
  float closing = 0;    ///< speeds just before it
  float sliding = 0;
};

/// Moves bodies and keeps them out of each other and the level. All that lasts is in the bodies: Bullet has a copy of
/// only those that are free, or that a free one is about to touch.
class Physics {
 public:
  explicit Physics(const Solids& solids);
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;
  ~Physics();

  /// Applies no forces, not even gravity. A held body that is hit is freed.
  std::vector<Contact> step(std::span<Body* const> bodies, float seconds);

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace bitumen::sim
