#include "formats/error.hpp"
#include "pipeline/terrain/raster.hpp"

/// The same bytes as a tile's name, as an .hgt file and as a Terrarium tile.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace bitumen;
  const std::string_view bytes(data, size);
  const MapTile tile = MapTile::named(bytes).value_or(MapTile{});
  const GeoBounds square = srtm_square_named(bytes).value_or(GeoBounds{0, 0, 1, 1});
  try {
    const Raster raster =
        bytes.starts_with("\x89PNG") ? Raster::from_terrarium(bytes, tile) : Raster::from_hgt(bytes, square);
    const GeoBounds& box = raster.bounds();
    if (std::isinf(raster.height({box.west, box.south}) + raster.height({box.east, box.north}))) std::abort();
  } catch (const DataError&) {
    return 0;
  }
  return 0;
}
