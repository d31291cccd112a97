#include "runtime/viewer/draw/view.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace bitumen::viewer {

Box Box::placed(const glm::mat4& placement) const {
  const glm::vec3 middle = placement * glm::vec4(centre(), 1);
  const glm::vec3 half = (high - low) / 2.F;
  glm::vec3 reach{0};
  for (int axis = 0; axis < 3; ++axis) reach += glm::abs(glm::vec3(placement[axis])) * half[axis];
  return {middle - reach, middle + reach};
}

float View::far_distance() const {
  constexpr float kFromTheStreet = 3000;
  constexpr float kPerMetreUp = 8;
  return kFromTheStreet + kPerMetreUp * altitude;
}

glm::mat4 View::to_clip(float aspect) const {
  // The depth buffer's precision follows the near plane, so that moves out as the eye climbs.
  constexpr float kNearest = 0.25;
  constexpr float kNearPerMetreUp = 0.02;
  const float near = std::max(kNearest, kNearPerMetreUp * altitude);
  return glm::perspective(glm::radians(field_degrees), aspect, near, far_distance()) * look_along(forward);
}

glm::mat4 look_along(glm::vec3 forward) {
  constexpr float kPlumb = 0.9999;
  return glm::lookAt(glm::vec3(0), forward, std::abs(forward.y) > kPlumb ? glm::vec3(0, 0, -1) : kUp);
}

Frustum::Frustum(const glm::mat4& to_clip, glm::vec3 eye) : eye_(eye) {
  const glm::mat4 rows = glm::transpose(to_clip);
  for (int axis = 0; axis < 3; ++axis) {
    planes_[2 * axis] = rows[3] + rows[axis];
    planes_[2 * axis + 1] = rows[3] - rows[axis];
  }
}

bool Frustum::touches(const Box& box) const {
  const glm::vec4 middle(box.centre() - eye_, 1);
  const glm::vec3 half = (box.high - box.low) / 2.F;
  return std::ranges::all_of(planes_, [&](glm::vec4 plane) {
    return glm::dot(plane, middle) + glm::dot(glm::abs(glm::vec3(plane)), half) >= 0;
  });
}

bool Frustum::shows(const Box& box) const {
  constexpr float kRadiiAway = 160;
  return glm::distance(box.centre(), eye_) < kRadiiAway * box.radius() && touches(box);
}

}  // namespace bitumen::viewer
