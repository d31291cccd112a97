#pragma once

#include <string_view>

#include "pipeline/terrain/tile_names.hpp"

namespace bitumen {

/// The heights of one elevation tile, row by row from the north, in metres above the sea. A void is not a number.
class Raster {
 public:
  /// These throw `DataError` with the cause.
  static Raster from_hgt(std::string_view bytes, const GeoBounds& square);
  static Raster from_terrarium(std::string_view png, MapTile tile);

  [[nodiscard]] const GeoBounds& bounds() const { return bounds_; }
  [[nodiscard]] double degrees_per_sample() const { return (bounds_.east - bounds_.west) / side_; }
  /// A blend of the four nearest samples, without those that are voids.
  [[nodiscard]] float height(LonLat place) const;

 private:
  GeoBounds bounds_;
  std::optional<MapTile> tile_;
  int side_ = 0;
  std::vector<float> heights_;
};

/// The bytes of an .hgt file, which may be plain, gzipped or in a zip archive. Throws `DataError` with the cause.
std::string read_hgt(const std::filesystem::path& file);

}  // namespace bitumen
