#pragma once

#include <map>
#include <span>
#include <string>

#include "formats/mesh.hpp"
#include "pipeline/geometry/material.hpp"
#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// Four corners, anticlockwise seen from the far end of a tube.
using Section = std::array<Vec3, 4>;

/// Gathers four-sided tubes of one material into a chunk for each tile. Their faces share corners, which takes a third
/// of the space of flat ones and needs no welding: a city has tens of thousands.
class TiledTubes {
 public:
  /// Chunks are named as in `name_3_12`.
  TiledTubes(const Box& world, std::string name, Material material, Collision collision)
      : world_(world), name_(std::move(name)), material_(material), collision_(collision) {}

  /// Closed at its last section only.
  void add(std::span<const Section> sections);
  void move_to(std::vector<Chunk>& chunks);

 private:
  Box world_;
  std::string name_;
  Material material_;
  Collision collision_;
  std::map<std::pair<int, int>, Primitive> tiles_;
};

/// The row and column of the tile that owns a point.
std::pair<int, int> tile_at(const Box& world, Vec2 p);

}  // namespace bitumen
