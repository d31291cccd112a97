#pragma once

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/terrain/raster.hpp"

namespace bitumen {

/// The elevation tiles that reach a region, from one file or from anywhere under a folder.
class Elevation {
 public:
  /// Throws `DataError` for a tile that cannot be read.
  Elevation(const std::filesystem::path& source, const GeoBounds& region);

  /// From the finest tile that has a height there: not a number in a void, and nothing where there is no tile.
  [[nodiscard]] std::optional<float> height(LonLat place) const;
  /// The name of the tile that would cover a place, in the format of the others.
  [[nodiscard]] std::string tile_name_at(LonLat place) const;

 private:
  std::vector<Raster> rasters_;  ///< the finest first
  BoxIndex index_;
  std::optional<int> zoom_;  ///< the finest among the source's Terrarium tiles
};

}  // namespace bitumen
