#pragma once

#include <span>

#include "runtime/viewer/draw/picture.hpp"

namespace bitumen::viewer {

/// An unlit corner, in the display's own colours.
struct FlatVertex {
  glm::vec3 position;
  glm::vec2 uv;
  Rgba colour;
};

/// Draws unlit shapes with the texture that is bound to unit 0.
class FlatPen {
 public:
  FlatPen();

  /// `to_clip` takes positions less `eye`.
  void begin(const glm::mat4& to_clip, glm::vec3 eye) const;
  void draw(GLenum shape, std::span<const FlatVertex> vertices) const;

 private:
  Program program_;
  Buffer vertices_;
  VertexArray array_;
};

}  // namespace bitumen::viewer
