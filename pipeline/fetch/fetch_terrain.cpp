#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/fetch/fetch.hpp"
#include "pipeline/osm/bounds.hpp"
#include "pipeline/osm/features.hpp"
#include "pipeline/terrain/raster.hpp"

namespace bitumen {
namespace {

/// 19 m a pixel at the equator: finer than the data behind most of the world's tiles.
constexpr int kZoom = 13;

std::string download(MapTile tile, const FetchSettings& settings) {
  const std::string& base = settings.terrain_endpoint;
  const std::string url = base + (base.ends_with('/') ? "" : "/") + tile.name();
  try {
    std::string png = body_of(send({url}, settings.http));
    Raster::from_terrarium(png, tile);
    return png;
  } catch (const DataError& error) {
    throw DataError(fmt::format("{}: {}", url, error.what()));
  }
}

}  // namespace

size_t fetch_terrain(const GeoBounds& bounds, const std::filesystem::path& folder, const FetchSettings& settings) {
  check_bounds(bounds);
  size_t added = 0;
  for (const MapTile tile : MapTile::covering(grown(bounds, Features::kSurround), kZoom)) {
    const std::filesystem::path file = folder / tile.name();
    if (exists(file)) continue;
    const std::string png = download(tile, settings);
    create_directories(file.parent_path());
    replace_file(file, png);
    ++added;
  }
  return added;
}

}  // namespace bitumen
