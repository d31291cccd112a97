#include "pipeline/terrain/load.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "pipeline/geometry/clip.hpp"
#include "pipeline/osm/bounds.hpp"
#include "pipeline/osm/projection.hpp"
#include "pipeline/osm/waters.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "pipeline/terrain/elevation.hpp"
#include "pipeline/terrain/filters.hpp"

namespace bitumen {
namespace {

/// Nodes this close in relation to the smoothing leave no crease that a car would feel.
constexpr double kNodesPerSmoothing = 2.5;
constexpr double kFinestSpacing = 4;
constexpr double kCoarsestSpacing = 16;
constexpr double kMostNodes = 2e6;
constexpr double kRegionMargin = 1000;

/// A level grid over the world, with a node at the origin.
Terrain blank_grid(const Box& world, double smoothing, double sea_level) {
  const double wanted = std::clamp(smoothing / kNodesPerSmoothing, kFinestSpacing, kCoarsestSpacing);
  const double spacing = std::max(wanted, std::ceil(std::sqrt(world.size().x * world.size().y / kMostNodes)));
  const Vec2 low = glm::floor(world.min / spacing);
  const glm::ivec2 size(glm::ceil(world.max / spacing) - low + 1.0);
  return {low * spacing, spacing, size.x, std::vector<float>(static_cast<size_t>(size.x) * size.y), sea_level};
}

/// Fills a grid from elevation tiles.
class Sampler {
 public:
  Sampler(const std::filesystem::path& source, const Features& features)
      : source_(source),
        features_(features),
        projection_(features.bounds),
        elevation_(source, grown(features.bounds, kRegionMargin)),
        waters_(index_waters(features.areas)) {}

  void fill(Terrain& terrain) const {
    std::vector<std::optional<LonLat>> missing(terrain.size().y);
    for_each_in_parallel(missing.size(), [&](size_t row) { missing[row] = fill_row(terrain, static_cast<int>(row)); });
    for (const std::optional<LonLat>& place : missing) {
      if (!place) continue;
      throw DataError(fmt::format("{}: the terrain does not cover the level; the tile {} is missing", source_.string(),
                                  elevation_.tile_name_at(*place)));
    }
    if (std::ranges::all_of(terrain.heights(), [](float height) { return std::isnan(height); })) {
      throw DataError(fmt::format("{}: the terrain has only voids where the level is", source_.string()));
    }
    fill_voids(terrain);
  }

 private:
  /// Returns a place that needs a tile and has none. The sea needs none, and its depth is not wanted; nor does the
  /// land beyond the level's bounds.
  std::optional<LonLat> fill_row(Terrain& terrain, int row) const {
    const Box inner = features_.world().grown(-1);
    for (glm::ivec2 node(0, row); node.x < terrain.size().x; ++node.x) {
      const Vec2 p = terrain.position(node);
      const std::optional<std::uint32_t> water = waters_.first_at(glm::clamp(p, inner.min, inner.max));
      if (water && features_.areas[*water].sea) continue;
      const LonLat place = projection_.to_globe(p);
      const std::optional<float> height = elevation_.height(place);
      if (!height && holds(features_.bounds, place)) return place;
      terrain.at(node) = height.value_or(NAN);
    }
    return std::nullopt;
  }

  const std::filesystem::path& source_;
  const Features& features_;
  Projection projection_;
  Elevation elevation_;
  ShapeIndex waters_;
};

void draw(const TerrainPolygon& polygon, const Projection& projection, Terrain& terrain) {
  Ring ring;
  for (const LonLat corner : polygon.outline) ring.push_back(projection.to_level(corner));
  const Shape shape = even_odd({ring});
  const ShapeIndex inside(std::array{&shape});
  terrain.for_each_node(bounds_of(ring), [&](glm::ivec2 node) {
    if (inside.covers(0, terrain.position(node))) terrain.at(node) = static_cast<float>(polygon.height);
  });
}

}  // namespace

Terrain load_terrain(const TerrainOptions& options, const Features& features) {
  if (options.source.empty() && options.polygons.empty()) return {};
  // Measured heights count from the sea, and drawn ones from the plain that they stand on.
  Terrain terrain = blank_grid(features.world(), options.smoothing, options.source.empty() ? -kBankHeight : 0);
  if (!options.source.empty()) Sampler(options.source, features).fill(terrain);
  const Projection projection(features.bounds);
  for (const TerrainPolygon& polygon : options.polygons) draw(polygon, projection, terrain);
  smooth(terrain, options.smoothing);
  terrain.raise(-terrain.height({0, 0}));
  return terrain;
}

}  // namespace bitumen
