#pragma once

#include <vector>

#include "formats/mesh.hpp"
#include "pipeline/geometry/box_index.hpp"
#include "pipeline/geometry/thinning.hpp"
#include "pipeline/geometry/tiling.hpp"
#include "pipeline/streets/site.hpp"
#include "pipeline/style/city_style.hpp"

namespace bitumen {

/// Meshes the land, water, streets, decks, tunnels, road paint and the level's barrier.
class Ground {
 public:
  /// Keeps a reference to the site.
  explicit Ground(const Site& site, Detail detail = Detail::High, std::vector<std::array<Vec2, 2>> bay_lines = {});

  /// Chunks with something in them. Tiles may be built at the same time, in any order.
  [[nodiscard]] std::vector<Chunk> build(const Tile& tile) const;

 private:
  const Site& site_;
  BoxIndex areas_;
  std::vector<ThinningTree> area_shapes_;
  BoxIndex paths_;
  std::vector<Ring> forecourts_;
  BoxIndex forecourt_index_;
  Detail detail_;
  std::vector<std::array<Vec2, 2>> bay_lines_;
  BoxIndex bay_index_;
};

}  // namespace bitumen
