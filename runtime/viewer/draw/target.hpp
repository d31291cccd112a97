#pragma once

#include "runtime/viewer/draw/picture.hpp"

namespace bitumen::viewer {

/// A picture out of sight to draw into, with depth.
class Target {
 public:
  /// With 0 `samples` there is no anti-aliasing.
  Target(glm::ivec2 size, int samples);

  void bind() const;
  /// Resolves into another framebuffer of the same size, and leaves that bound.
  void copy_to(GLuint framebuffer) const;
  /// Only without anti-aliasing.
  [[nodiscard]] Picture read() const;
  [[nodiscard]] glm::ivec2 size() const { return size_; }
  [[nodiscard]] GLuint framebuffer() const { return framebuffer_; }

 private:
  glm::ivec2 size_;
  Framebuffer framebuffer_;
  Renderbuffer colour_;
  Renderbuffer depth_;
};

}  // namespace bitumen::viewer
