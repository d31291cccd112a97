#pragma once

#include "formats/glb_writer.hpp"
#include "formats/json_list.hpp"

namespace bitumen {

/// One stretch of a GLB.
struct GlbPiece {
  enum class Kind : std::uint8_t { Bytes, Vertices, Indices, Tints };
  Kind kind = Kind::Bytes;
  size_t bytes = 0;          ///< with its padding
  std::string_view content;  ///< of plain bytes
  const Primitive* primitive = nullptr;
  const Texture* texture = nullptr;  ///< the one that the vertices map
};

/// The JSON half of a GLB, padded, and what it says the buffer holds: all vertices, all indices, all tints, then the
/// pictures.
struct GlbDocument {
  TextParts json;
  std::vector<GlbPiece> pieces;
};

/// Each part of a glTF buffer starts at a multiple of four bytes.
inline size_t aligned(size_t bytes) { return (bytes + 3) / 4 * 4; }

/// The largest 16-bit index is reserved for restarting a strip.
inline bool has_short_indices(const Primitive& primitive) { return primitive.vertices.size() <= UINT16_MAX; }

/// The result points into the scene.
GlbDocument describe_glb(const Scene& scene, const Loop& loop);

}  // namespace bitumen
