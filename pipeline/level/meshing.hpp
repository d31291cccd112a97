#pragma once

#include <functional>

#include "formats/glb_writer.hpp"
#include "pipeline/cells/breakables.hpp"
#include "pipeline/dressing/dressing.hpp"
#include "pipeline/ground/ground.hpp"
#include "pipeline/level/excerpt.hpp"
#include "pipeline/level/stages.hpp"

/// The local work, which is the same for a whole level and for a sector of one.
namespace bitumen {

/// What fills in a site.
struct Recipe {
  CityStyle style;
  Detail detail = Detail::High;
  Destructibles destructibles;
};

struct Meshes {
  std::vector<Chunk> chunks;
  Faults faults;
  CellCount destructible;
};

/// Meshes the tiles of a site, in any order and on any thread.
class Mesher {
 public:
  /// Keeps references to the site and the recipe.
  Mesher(const Site& site, const std::vector<BayLine>& bay_lines, const Recipe& recipe);

  [[nodiscard]] Meshes build(const Tile& tile) const;
  /// The tile's buildings, and only as much of its ground as is within a box.
  [[nodiscard]] Meshes build(const Tile& tile, const Box& ground_within) const;

 private:
  Breakables buildings_;
  Ground ground_;
};

/// Runs `build` on each tile in parallel, and merges what they make in order. Throws `DataError` as soon as a sample of
/// the tiles, or else their sum, shows that one file of `most_bytes` cannot hold them.
Meshes mesh_tiles(const Site& site, std::span<const Tile> tiles, const std::function<Meshes(const Tile&)>& build,
                  Stages& stages, std::uint64_t most_bytes = UINT64_MAX);

/// A scene with materials and nothing else.
Scene blank_scene(std::string copyright, std::vector<Texture> textures);

void add_to(Scene& scene, Dressing dressing);

}  // namespace bitumen
