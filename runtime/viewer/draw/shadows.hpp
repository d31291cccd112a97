#pragma once

#include <array>

#include "runtime/viewer/draw/gl.hpp"
#include "runtime/viewer/draw/view.hpp"

namespace bitumen::viewer {

/// The afternoon sun of the southern hemisphere, in the north-west. Of length 1.
inline constexpr glm::vec3 kToSun{-0.56, 0.70, -0.4432};

/// Depths seen from the sun in three cascades, and from straight above for the sky's light.
class Shadows {
 public:
  static constexpr int kLayers = 4;

  /// `pixels` is the side of each layer.
  explicit Shadows(int pixels);

  void fit(const View& view, float aspect);
  /// Clears a layer and makes it the target. Returns its matrix from metres beside the eye.
  [[nodiscard]] const glm::mat4& begin_layer(int layer) const;
  /// Gives the surface shader all that it needs, with the depths on texture unit `unit`.
  void lend_to(const Program& program, int unit) const;

 private:
  void fit_layer(int layer, glm::vec3 eye, glm::vec3 offset, float radius, glm::vec3 to_light);

  int pixels_;
  Texture depths_;
  Framebuffer target_;
  std::array<glm::mat4, kLayers> to_clip_{};
  glm::vec4 reach_{0};
  glm::vec4 texel_{0};
};

}  // namespace bitumen::viewer
