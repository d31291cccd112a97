#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/geo.hpp"
#include "pipeline/geometry/vec.hpp"

/// An elevation tile does not say where it is, except by its name.
namespace bitumen {

/// A square of the web map that has two to the power `zoom` of them each way, counted from the north-west.
struct MapTile {
  int zoom = 0;
  int x = 0;
  int y = 0;

  /// From a path that ends in its three numbers, such as `12/2132/1493.png` or `12_2132_1493.png`.
  static std::optional<MapTile> named(const std::filesystem::path& file);
  static MapTile at(LonLat place, int zoom);
  static std::vector<MapTile> covering(const GeoBounds& bounds, int zoom);

  /// As `12/2132/1493.png`.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] GeoBounds bounds() const;
  /// From 0 at the tile's north-west corner to 1 at its south-east.
  [[nodiscard]] Vec2 fraction_at(LonLat place) const;
};

/// The square of a degree that a name such as `N43E007.hgt` stands for.
std::optional<GeoBounds> srtm_square_named(const std::filesystem::path& file);
std::string srtm_name_at(LonLat place);

}  // namespace bitumen
