#pragma once

#include <functional>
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

/// Solid faces that are not the level's, because they may go away.
class Obstacles {
 public:
  using FaceVisitor = std::function<void(const std::array<glm::vec3, 3>&)>;

  virtual ~Obstacles() = default;
  virtual void each_face(const Bounds& query, const FaceVisitor& visit) const = 0;
  /// Changes whenever a face goes.
  [[nodiscard]] virtual std::uint32_t revision() const = 0;
};

/// Moves bodies and keeps them out of each other and the level. All that lasts is in the bodies: Bullet has a copy of
/// only those that are free, or that a free one is about to touch.
class Physics {
 public:
  virtual ~Physics() = default;

  /// Applies no forces, not even gravity. A held body that is hit is freed.
  virtual std::vector<Contact> step(std::span<Body* const> bodies, const Obstacles& obstacles, float seconds) = 0;
};

/// The first call loads the module that `runtime/bullet` builds. Throws `DataError` if it cannot.
std::unique_ptr<Physics> make_physics(const Solids& solids);

/// All that the module exports.
extern "C" [[gnu::visibility("default")]] Physics* bitumen_new_physics(const Solids& solids);

}  // namespace bitumen::sim
