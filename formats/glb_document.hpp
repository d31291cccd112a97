#pragma once

#include "formats/glb_writer.hpp"

namespace bitumen {

/// One stretch of a GLB's buffer.
struct GlbPiece {
  enum class Kind : std::uint8_t { Vertices, Indices, Tints, Picture };
  Kind kind = Kind::Vertices;
  size_t bytes = 0;  ///< with its padding
  const Primitive* primitive = nullptr;
  const Texture* texture = nullptr;  ///< the picture, or the one that the vertices map
};

/// The JSON half of a GLB, padded, and what it says the buffer holds: all vertices, all indices, all tints, then the
/// pictures.
struct GlbDocument {
  std::string json;
  std::vector<GlbPiece> pieces;
};

/// The largest 16-bit index is reserved for restarting a strip.
inline bool has_short_indices(const Primitive& primitive) { return primitive.vertices.size() <= UINT16_MAX; }

/// The result points into the scene.
GlbDocument describe_glb(const Scene& scene, const Loop& loop);

}  // namespace bitumen
