#pragma once

#include <array>
#include <glm/glm.hpp>
#include <limits>

namespace bitumen::viewer {

inline constexpr glm::vec3 kUp{0, 1, 0};

struct Box {
  glm::vec3 low{std::numeric_limits<float>::max()};
  glm::vec3 high{std::numeric_limits<float>::lowest()};

  void add(glm::vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  void add(const Box& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }
  [[nodiscard]] bool empty() const { return low.x > high.x; }
  [[nodiscard]] glm::vec3 centre() const { return (low + high) / 2.F; }
  [[nodiscard]] float radius() const { return glm::distance(low, high) / 2; }
  /// A box round this one once it is moved.
  [[nodiscard]] Box placed(const glm::mat4& placement) const;
};

/// Where the level is seen from.
struct View {
  glm::vec3 eye{0};
  glm::vec3 forward{0, 0, -1};  ///< of length 1
  float field_degrees = 55;     ///< from the bottom of the picture to its top
  float altitude = 0;           ///< metres to the nearest ground, roughly; shadows and haze reach further from high up

  [[nodiscard]] float far_distance() const;
  /// From metres beside the eye.
  [[nodiscard]] glm::mat4 to_clip(float aspect) const;
};

/// The turn that brings `forward` to -Z. It may be straight up or down.
glm::mat4 look_along(glm::vec3 forward);

class Frustum {
 public:
  /// `to_clip` takes metres beside `eye`.
  Frustum(const glm::mat4& to_clip, glm::vec3 eye);

  [[nodiscard]] bool touches(const Box& box) const;
  /// Whether a box covers enough of the picture to be worth drawing.
  [[nodiscard]] bool shows(const Box& box) const;

 private:
  std::array<glm::vec4, 6> planes_{};
  glm::vec3 eye_;
};

}  // namespace bitumen::viewer
