#pragma once

#include <climits>
#include <utility>

#include "pipeline/geometry/tiling.hpp"

namespace bitumen {

/// A rectangle of a world's tiles: by default, all. Those at the world's edge also own what lies beyond it.
struct TileSpan {
  Box world;
  glm::ivec2 first{0};  ///< column and row, inclusive
  glm::ivec2 last{INT_MAX};

  /// The row and column of the tile that owns a point.
  [[nodiscard]] std::pair<int, int> cell_at(Vec2 p) const {
    const Vec2 corner = glm::floor(world.min);
    const glm::ivec2 cell((glm::clamp(p, corner, glm::ceil(world.max) - 1.0) - corner) / Tile::kSize);
    return {cell.y, cell.x};
  }
  [[nodiscard]] bool has(int column, int row) const {
    return column >= first.x && column <= last.x && row >= first.y && row <= last.y;
  }
  [[nodiscard]] bool owns(Vec2 p) const {
    const auto [row, column] = cell_at(p);
    return has(column, row);
  }
};

}  // namespace bitumen
