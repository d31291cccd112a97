#pragma once

#include <optional>

#include "runtime/viewer/draw/frame.hpp"
#include "runtime/viewer/draw/shadows.hpp"
#include "runtime/viewer/draw/target.hpp"

namespace bitumen::viewer {

/// Low has coarser shadows and no anti-aliasing.
enum class Quality : std::uint8_t { Low, High };

/// What a frame cost, with its shadow passes.
struct DrawCount {
  int calls = 0;
  size_t triangles = 0;
};

class Renderer {
 public:
  explicit Renderer(Quality quality);

  /// Draws into `framebuffer`, and leaves that bound.
  DrawCount draw(const Frame& frame, GLuint framebuffer, glm::ivec2 size);

 private:
  enum class Pass : std::uint8_t { Shadow, Surface };
  /// The instances of one mesh that a pass sees.
  struct Sighting {
    const Mesh* mesh = nullptr;
    size_t first = 0;
    GLsizei count = 0;
  };

  void draw_shadows(const Frame& frame, float aspect);
  void draw_surfaces(const Frame& frame, const glm::mat4& to_clip);
  void draw_sky(const glm::mat4& to_clip);
  void draw_effects(const Frame& frame, const glm::mat4& to_clip);
  void draw_flat(GLenum shape, const std::vector<FlatVertex>& vertices);
  void find_sightings(const Frame& frame, const Frustum& frustum);
  void draw_layer(const Frame& frame, const Frustum& frustum, Pass pass, Layer layer);
  void draw_chunks(const Mesh::Batch& batch, const Frustum& frustum, Pass pass);
  /// Returns the program that is now in use.
  const Program& apply(const DrawState& state, Pass pass) const;

  Quality quality_;
  Program surface_;
  Program masked_surface_;
  Program shadow_;
  Program masked_shadow_;
  Program sky_;
  FlatPen flat_;
  Shadows shadows_;
  std::optional<Target> target_;
  Texture white_;
  Texture noise_;
  Texture spot_;
  Buffer instances_;
  VertexArray empty_array_;
  std::vector<Sighting> sightings_;
  DrawCount count_;
};

}  // namespace bitumen::viewer
