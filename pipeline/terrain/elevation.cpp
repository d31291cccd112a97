#include "pipeline/terrain/elevation.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/osm/bounds.hpp"
#include "pipeline/osm/values.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostPngBytes = 16 << 20;
constexpr double kIndexCellDegrees = 0.02;

struct TileFile {
  fs::path path;
  GeoBounds bounds;
  std::optional<MapTile> map_tile;
};

std::optional<TileFile> tile_file(const fs::path& file) {
  const std::string extension = in_lower_case(file.extension());
  if (extension == ".png") {
    if (const auto tile = MapTile::named(fs::absolute(file))) return TileFile{file, tile->bounds(), tile};
  } else if (extension == ".hgt" || extension == ".gz" || extension == ".zip") {
    if (const auto square = srtm_square_named(file)) return TileFile{file, *square};
  }
  return std::nullopt;
}

std::vector<TileFile> tile_files_in(const fs::path& source) {
  if (!fs::exists(source)) throw DataError(fmt::format("{}: no such terrain file or folder", source.string()));
  std::vector<TileFile> files;
  if (fs::is_directory(source)) {
    for (const auto& entry : fs::recursive_directory_iterator(source, fs::directory_options::skip_permission_denied)) {
      if (const auto file = tile_file(entry.path()); file && entry.is_regular_file()) files.push_back(*file);
    }
  } else if (const auto file = tile_file(source)) {
    files.push_back(*file);
  }
  if (files.empty()) {
    throw DataError(
        fmt::format("{}: no terrain tile here; a tile is placed by its name, such as N43E007.hgt "
                    "(also .hgt.gz or .hgt.zip) or 12/2132/1493.png",
                    source.string()));
  }
  std::ranges::sort(files, {}, &TileFile::path);
  return files;
}

Raster read_raster(const TileFile& file) {
  const std::string png = file.map_tile ? read_file(file.path, kMostPngBytes) : "";
  try {
    return file.map_tile ? Raster::from_terrarium(png, *file.map_tile)
                         : Raster::from_hgt(read_hgt(file.path), file.bounds);
  } catch (const DataError& error) {
    throw DataError(fmt::format("{}: {}", file.path.string(), error.what()));
  }
}

}  // namespace

Elevation::Elevation(const fs::path& source, const GeoBounds& region) {
  std::vector<TileFile> files = tile_files_in(source);
  for (const TileFile& file : files) {
    if (file.map_tile) zoom_ = std::max(zoom_.value_or(0), file.map_tile->zoom);
  }
  std::erase_if(files, [&](const TileFile& file) { return !overlap(file.bounds, region); });
  rasters_.resize(files.size());
  for_each_in_parallel(files.size(), [&](size_t i) { rasters_[i] = read_raster(files[i]); });
  std::ranges::stable_sort(rasters_, {}, &Raster::degrees_per_sample);
  std::vector<Box> boxes;
  boxes.reserve(rasters_.size());
  for (const Raster& raster : rasters_) boxes.push_back(in_degrees(*overlap(raster.bounds(), region)));
  index_ = BoxIndex(boxes, kIndexCellDegrees);
}

std::optional<float> Elevation::height(LonLat place) const {
  const Vec2 degrees(place.lon, place.lat);
  std::optional<float> height;
  std::uint32_t finest = UINT32_MAX;
  index_.for_each({degrees, degrees}, [&](std::uint32_t raster) {
    if (raster > finest || !holds(rasters_[raster].bounds(), place)) return;
    const float sample = rasters_[raster].height(place);
    if (!std::isnan(sample)) finest = raster;
    if (!std::isnan(sample) || !height) height = sample;
  });
  return height;
}

std::string Elevation::tile_name_at(LonLat place) const {
  return zoom_ ? MapTile::at(place, *zoom_).name() : srtm_name_at(place);
}

}  // namespace bitumen
