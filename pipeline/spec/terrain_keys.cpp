#include "pipeline/spec/terrain_keys.hpp"

#include "pipeline/osm/bounds.hpp"
#include "pipeline/spec/catalogue.hpp"

namespace bitumen {
namespace {

constexpr double kLeastSmoothingMetres = 5;
constexpr double kMostSmoothingMetres = 500;
constexpr double kLowestMetres = -500;
constexpr double kHighestMetres = 9000;
constexpr size_t kMostPolygons = 1000;

TerrainPolygon read_polygon(const TomlValue& table, const std::optional<GeoBounds>& bounds) {
  table.allow_keys({"height", "outline"});
  TerrainPolygon polygon{.height = table.at("height").number(kLowestMetres, kHighestMetres)};
  const TomlValue outline = table.at("outline");
  Box extent;
  for (const TomlValue& corner : outline.list()) {
    const std::vector<TomlValue> degrees = corner.list(2);
    const LonLat place{degrees[0].number(-180, 180), degrees[1].number(-90, 90)};
    polygon.outline.push_back(place);
    extent.add({place.lon, place.lat});
  }
  if (polygon.outline.size() < 3) outline.reject("needs at least three corners");
  if (bounds && !extent.touches(in_degrees(grown(*bounds, Features::kSurround)))) {
    outline.reject("is outside the bbox; each corner is [longitude, latitude]");
  }
  return polygon;
}

}  // namespace

void read_terrain_keys(const TomlValue& top, Spec& spec) {
  if (const auto path = top.find("terrain")) spec.terrain.source = spec.file.parent_path() / path->text();
  if (const auto fetch = top.find("fetch_terrain"); fetch && fetch->flag()) {
    if (!spec.terrain.source.empty()) fetch->reject("cannot be used with `terrain`");
    if (!spec.bounds) fetch->reject("needs a `bbox`");
    spec.fetch_terrain = true;
    spec.terrain.source = terrain_cache_folder();
  }
  if (const auto metres = top.find("terrain_smoothing")) {
    spec.terrain.smoothing = metres->number(kLeastSmoothingMetres, kMostSmoothingMetres);
  }
  if (const auto polygons = top.find("terrain_polygon")) {
    const std::vector<TomlValue> tables = polygons->list();
    if (tables.size() > kMostPolygons)
      polygons->reject("is given more than " + std::to_string(kMostPolygons) + " times");
    for (const TomlValue& table : tables) spec.terrain.polygons.push_back(read_polygon(table, spec.bounds));
  }
}

}  // namespace bitumen
