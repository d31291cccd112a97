#pragma once

#include <cstdint>

#include "runtime/sim/pose.hpp"

namespace bitumen::sim {

/// Names a car, prop or panel for the life of its world. The level itself is `kNobody`.
using BodyId = std::uint32_t;
inline constexpr BodyId kNobody = 0;

inline constexpr float kGravity = 13;  ///< m/s², more than is true, so that jumps do not float

enum class BodyKind : std::uint8_t { Car, Furniture, Panel };

/// Something that moves. Its shape is a box with its upright edges cut off.
struct Body {
  BodyId id = kNobody;
  BodyKind kind = BodyKind::Car;
  Pose pose;
  Pose last_pose;         ///< a step ago, for drawing between steps
  glm::vec3 velocity{0};  ///< of its centre of mass
  glm::vec3 spin{0};
  glm::vec3 low{0}, high{0};  ///< the box, in its own frame
  glm::vec3 centre{0};        ///< of mass, in its own frame
  float mass = 1;
  /// A held body is asleep, or is moved by a script. It costs no physics until a free body hits it, which frees it.
  bool held = false;
  bool disturbed = false;   ///< has ever been hit
  float still_seconds = 0;  ///< for which it has hardly moved
  bool ghost = false;       ///< passes through all but the level

  /// About its own axes, for each kilogram.
  [[nodiscard]] glm::vec3 inertia() const {
    const glm::vec3 square = (high - low) * (high - low);
    return glm::vec3(square.y + square.z, square.x + square.z, square.x + square.y) / 12.0F;
  }
  /// How far a point is from its box.
  [[nodiscard]] float gap_to(glm::vec3 point) const {
    const glm::vec3 local = pose.to_local(point);
    return distance(local, clamp(local, low, high));
  }
  [[nodiscard]] float speed() const { return length(velocity); }
  [[nodiscard]] glm::vec3 middle() const { return pose.to_world((low + high) / 2.0F); }
  [[nodiscard]] float radius() const { return distance(low, high) / 2; }
  [[nodiscard]] glm::vec3 velocity_at(glm::vec3 point) const {
    return velocity + cross(spin, point - pose.to_world(centre));
  }
};

}  // namespace bitumen::sim
