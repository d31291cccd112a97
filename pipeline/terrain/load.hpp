#pragma once

#include <filesystem>

#include "pipeline/osm/features.hpp"
#include "pipeline/terrain/terrain.hpp"

namespace bitumen {

/// Ground that an author draws: level inside the outline, until it is smoothed.
struct TerrainPolygon {
  std::vector<LonLat> outline;
  double height = 0;
};

struct TerrainOptions {
  std::filesystem::path source;          ///< a tile or a folder of them; empty for none
  std::vector<TerrainPolygon> polygons;  ///< each laid over the source and the ones before
  /// In metres. SRTM measures roofs and treetops too, and this much leaves hills but not city blocks.
  double smoothing = 40;
};

/// The ground over the level's world, at height 0 at the origin; flat if the options ask for nothing. Throws
/// `DataError`, naming the tile, if land in the level has no elevation.
Terrain load_terrain(const TerrainOptions& options, const Features& features);

}  // namespace bitumen
