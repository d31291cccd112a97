#include "pipeline/level/monuments.hpp"

#include <set>

#include "pipeline/level/meshing.hpp"
#include "pipeline/level/picking.hpp"

namespace bitumen {

std::vector<Tile> tiles_round_landmarks(const Features& features) {
  // A wheel seeks clear ground this far from its place, with its own width.
  constexpr double kReach = 120;
  std::vector<Box> places;
  std::set<OsmId> sighted;
  for (const Sighting& sighting : features.scenery.sightings) {
    places.push_back({sighting.centre, sighting.centre});
    sighted.insert(sighting.id);
  }
  for (const Way& way : features.ways) {
    if (sighted.contains({OsmType::Way, way.id})) places.push_back(bounds_of(way.points));
  }
  const BoxIndex index(places, Tile::kSize);
  std::vector<Tile> tiles = tiles_of(features.world());
  std::erase_if(tiles, [&](const Tile& tile) { return !index.any(tile.box.grown(kReach)); });
  return tiles;
}

void add_to(Scene& scene, const Features& features, Monuments monuments) {
  add_to(scene, set_out(monuments.fixtures, features.box, "footings"));
  append(scene.materials, std::move(monuments.materials));
  append(scene.textures, std::move(monuments.textures));
  append(scene.chunks, std::move(monuments.chunks));
}

}  // namespace bitumen
