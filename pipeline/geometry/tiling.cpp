#include "pipeline/geometry/tiling.hpp"

#include <fmt/core.h>

namespace bitumen {

std::string Tile::name(std::string_view what) const { return fmt::format("{}_{}_{}", what, column, row); }

std::vector<Tile> tiles_of(const Box& world) {
  // Whole metres are exact as floats, so neighbouring tiles meet exactly.
  const Box whole{glm::floor(world.min), glm::ceil(world.max)};
  const glm::ivec2 count(glm::ceil(whole.size() / Tile::kSize));
  std::vector<Tile> tiles;
  for (int row = 0; row < count.y; ++row) {
    for (int column = 0; column < count.x; ++column) {
      const Vec2 corner = whole.min + Vec2(column, row) * Tile::kSize;
      tiles.push_back({column, row, {corner, glm::min(corner + Tile::kSize, whole.max)}});
    }
  }
  return tiles;
}

}  // namespace bitumen
