#pragma once

#include <compare>
#include <map>
#include <vector>

#include "runtime/viewer/draw/gl.hpp"
#include "runtime/viewer/draw/picture.hpp"
#include "runtime/viewer/draw/view.hpp"

namespace bitumen::viewer {

/// A material's numbers travel in its vertices, so that all materials with the same pictures draw in one call.
struct MeshVertex {
  glm::vec3 position;
  glm::i8vec4 normal;
  glm::vec2 uv;
  Rgba colour;  ///< the square root of linear, and alpha
  Rgba finish;  ///< roughness, metallic, a `Shading`, and the wheel that it turns with: from 1, or 0 for none
  Rgba glow;    ///< the square root of a share of `kBrightestGlow`
};
inline constexpr float kBrightestGlow = 16;

enum class Shading : std::uint8_t { Plain, CarPaint, Water, BrakeLight };

/// Where the wheels of a car turn.
using Hubs = std::array<glm::vec3, 4>;

glm::i8vec4 pack_normal(glm::vec3 normal);

/// In the order of drawing. A decal lies just above another surface, and casts no shadow.
enum class Layer : std::uint8_t { Opaque, Decal, Blended };

/// All of a material that cannot travel in a vertex.
struct DrawState {
  Layer layer = Layer::Opaque;
  float alpha_cutoff = 0;  ///< above 0 for a masked material
  bool double_sided = false;
  GLuint colour_map = 0;  ///< 0 for none
  GLuint glow_map = 0;

  auto operator<=>(const DrawState&) const = default;
};

/// Triangles on their way to the graphics card, in chunks that are culled apart.
struct MeshDraft {
  struct Chunk {
    Box box;
    std::vector<std::uint32_t> indices;
  };
  std::vector<MeshVertex> vertices;
  std::map<DrawState, std::map<size_t, Chunk>> chunks;
  Hubs hubs{};
};

struct Instance {
  glm::mat4x3 placement{1};
  glm::vec4 condition{0};  ///< the dullness, roughness and scratches of car paint, and how brightly brake lights burn
  glm::vec4 wheel_lifts{0};
  glm::vec4 wheel_steers{0};
  glm::vec4 wheel_rolls{0};
};

class Mesh {
 public:
  struct Run {
    Box box;
    GLuint first = 0;
    GLsizei count = 0;
  };
  struct Batch {
    DrawState state;
    Run whole;
    std::vector<Run> chunks;
  };

  explicit Mesh(const MeshDraft& draft);

  /// Takes instances from `instances`, starting at the one numbered `first`.
  void bind(const Buffer& instances, size_t first) const;
  [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; }
  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] const Hubs& hubs() const { return hubs_; }

 private:
  VertexArray array_;
  Buffer vertices_;
  Buffer indices_;
  std::vector<Batch> batches_;
  Box box_;
  Hubs hubs_;
};

}  // namespace bitumen::viewer
