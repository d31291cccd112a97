#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "formats/mesh.hpp"
#include "pipeline/dressing/tile_span.hpp"
#include "pipeline/geometry/material.hpp"

namespace bitumen {

/// Four corners, anticlockwise seen from the far end of a tube.
using Section = std::array<Vec3, 4>;

/// Gathers four-sided tubes of one material into a chunk for each tile. Their faces share corners, which takes a third
/// of the space of flat ones and needs no welding: a city has tens of thousands.
class TiledTubes {
 public:
  /// Chunks are named as in `name_3_12`.
  TiledTubes(const TileSpan& span, std::string name, Material material, Collision collision)
      : span_(span), name_(std::move(name)), material_(material), collision_(collision) {}

  /// Closed at its last section only. It goes to the tile of `anchor`, if that is in the span.
  void add(Vec2 anchor, std::span<const Section> sections);
  /// Calls `add_at(index)` for each anchor in the span, with the tiles in parallel. It may `add` only at that anchor.
  void add_each(std::span<const Vec2> anchors, const std::function<void(size_t)>& add_at);
  void move_to(std::vector<Chunk>& chunks);

 private:
  TileSpan span_;
  std::string name_;
  Material material_;
  Collision collision_;
  std::map<std::pair<int, int>, Primitive> tiles_;
};

}  // namespace bitumen
