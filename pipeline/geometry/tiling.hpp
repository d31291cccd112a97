#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// A square of the level that is meshed on its own, cut short at the edge of the world.
struct Tile {
  static constexpr double kSize = 256;
  int column = 0;
  int row = 0;
  Box box;

  /// Each point of the world is in exactly one tile.
  [[nodiscard]] bool owns(Vec2 p) const { return box.contains(p) && p.x < box.max.x && p.y < box.max.y; }
  /// A node name such as `ground_3_12`.
  [[nodiscard]] std::string name(std::string_view what) const;
};

/// The tiles that cover `world`, row by row from the south-west.
std::vector<Tile> tiles_of(const Box& world);

}  // namespace bitumen
