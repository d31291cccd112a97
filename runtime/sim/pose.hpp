#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

/// The simulation works in metres, seconds, kilograms and radians, in the frame of the GLB.
namespace bitumen::sim {

inline constexpr glm::vec3 kUp{0, 1, 0};

/// Where a thing is. It faces along its own -Z, with +X to its right.
struct Pose {
  glm::vec3 position{0};
  glm::quat rotation{1, 0, 0, 0};

  [[nodiscard]] glm::vec3 forward() const { return rotation * glm::vec3(0, 0, -1); }
  [[nodiscard]] glm::vec3 right() const { return rotation * glm::vec3(1, 0, 0); }
  [[nodiscard]] glm::vec3 up() const { return rotation * kUp; }
  [[nodiscard]] glm::vec3 to_world(glm::vec3 local) const { return position + rotation * local; }
  [[nodiscard]] glm::vec3 to_local(glm::vec3 point) const { return conjugate(rotation) * (point - position); }
  [[nodiscard]] glm::mat4 matrix() const { return translate(glm::mat4(1), position) * mat4_cast(rotation); }
};

/// A pose with no roll. `forward` may have any length.
inline Pose facing(glm::vec3 position, glm::vec3 forward) {
  const float yaw = std::atan2(0.0F - forward.x, 0.0F - forward.z);
  const float pitch = std::atan2(forward.y, std::hypot(forward.x, forward.z));
  return {position, glm::angleAxis(yaw, kUp) * glm::angleAxis(pitch, glm::vec3(1, 0, 0))};
}

inline Pose blend(const Pose& from, const Pose& to, float share) {
  return {mix(from.position, to.position, share), slerp(from.rotation, to.rotation, share)};
}

inline glm::vec3 flat(glm::vec3 vector) { return {vector.x, 0, vector.z}; }

/// The unit vector, or nothing for one too short to have a direction.
inline glm::vec3 unit(glm::vec3 vector) {
  const float size = length(vector);
  return size > 1e-6F ? vector / size : glm::vec3(0);
}

/// 0 at `from` and 1 at `to`, and no further either way.
inline float ramp(float value, float from, float to) { return glm::clamp((value - from) / (to - from), 0.0F, 1.0F); }

}  // namespace bitumen::sim
