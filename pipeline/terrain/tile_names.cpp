#include "pipeline/terrain/tile_names.hpp"

#include <fmt/core.h>

#include <glm/trigonometric.hpp>

namespace bitumen {
namespace {

constexpr int kFinestZoom = 20;
constexpr const char* kDigits = "0123456789";

Vec2 tiles_from_corner(LonLat place, int zoom) {
  const double northing = glm::degrees(std::asinh(std::tan(glm::radians(place.lat))));
  return Vec2(180 + place.lon, 180 - northing) / 360.0 * static_cast<double>(1 << zoom);
}

LonLat corner_of(int x, int y, int zoom) {
  const Vec2 degrees = Vec2(x, y) * 360.0 / static_cast<double>(1 << zoom);
  return {degrees.x - 180, glm::degrees(std::atan(std::sinh(glm::radians(180 - degrees.y))))};
}

/// Takes the number that a text ends with, and one separator before it.
std::optional<int> take_last_number(std::string& text) {
  constexpr size_t kMostDigits = 7;
  const size_t first = text.find_last_not_of(kDigits) + 1;
  if (first == text.size() || text.size() - first > kMostDigits) return std::nullopt;
  const int number = std::stoi(text.substr(first));
  text.resize(first > 0 ? first - 1 : 0);
  return number;
}

}  // namespace

std::optional<MapTile> MapTile::named(const std::filesystem::path& file) {
  std::string text = (file.parent_path() / file.stem()).lexically_normal().string();
  const std::optional<int> y = take_last_number(text);
  const std::optional<int> x = take_last_number(text);
  const std::optional<int> zoom = take_last_number(text);
  if (!y || !x || !zoom || *zoom > kFinestZoom || std::max(*x, *y) >= 1 << *zoom) return std::nullopt;
  return MapTile{*zoom, *x, *y};
}

MapTile MapTile::at(LonLat place, int zoom) {
  const glm::ivec2 tile(glm::clamp(tiles_from_corner(place, zoom), Vec2(0), Vec2((1 << zoom) - 1)));
  return {zoom, tile.x, tile.y};
}

std::vector<MapTile> MapTile::covering(const GeoBounds& bounds, int zoom) {
  const MapTile first = at({bounds.west, bounds.north}, zoom);
  const MapTile last = at({bounds.east, bounds.south}, zoom);
  std::vector<MapTile> tiles;
  for (int x = first.x; x <= last.x; ++x) {
    for (int y = first.y; y <= last.y; ++y) tiles.push_back({zoom, x, y});
  }
  return tiles;
}

std::string MapTile::name() const { return fmt::format("{}/{}/{}.png", zoom, x, y); }

GeoBounds MapTile::bounds() const {
  const LonLat north_west = corner_of(x, y, zoom);
  const LonLat south_east = corner_of(x + 1, y + 1, zoom);
  return {north_west.lon, south_east.lat, south_east.lon, north_west.lat};
}

Vec2 MapTile::fraction_at(LonLat place) const { return tiles_from_corner(place, zoom) - Vec2(x, y); }

std::optional<GeoBounds> srtm_square_named(const std::filesystem::path& file) {
  constexpr std::string_view kPattern = "N00E000";
  const std::string name = file.filename().string();
  if (name.find_first_not_of(kDigits, 1) != 3 || name.find_first_not_of(kDigits, 4) != kPattern.size()) {
    return std::nullopt;
  }
  const size_t north = std::string_view("SsNn").find(name[0]);
  const size_t east = std::string_view("WwEe").find(name[3]);
  if (north == std::string_view::npos || east == std::string_view::npos) return std::nullopt;
  const double lat = std::stoi(name.substr(1, 2)) * (north < 2 ? -1 : 1);
  const double lon = std::stoi(name.substr(4, 3)) * (east < 2 ? -1 : 1);
  return GeoBounds{lon, lat, lon + 1, lat + 1};
}

std::string srtm_name_at(LonLat place) {
  const glm::ivec2 corner(glm::floor(Vec2(place.lon, place.lat)));
  return fmt::format("{}{:02}{}{:03}.hgt", corner.y < 0 ? 'S' : 'N', std::abs(corner.y), corner.x < 0 ? 'W' : 'E',
                     std::abs(corner.x));
}

}  // namespace bitumen
