#pragma once

#include <functional>
#include <vector>

#include "formats/mesh.hpp"
#include "pipeline/buildings/block.hpp"
#include "pipeline/buildings/kinship.hpp"
#include "pipeline/geometry/box_index.hpp"
#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/geometry/tiling.hpp"
#include "pipeline/streets/site.hpp"
#include "pipeline/style/city_style.hpp"

namespace bitumen {

struct BuildingMeshes {
  MeshBuilder solid;
  MeshBuilder trim;  ///< what hangs on a solid wall or is out of a car's reach
};

/// One building, meshed apart from the rest of its tile.
struct LoneBuilding : BuildingMeshes {
  Plot plot;
  std::vector<FinishedBlock> blocks;
  bool has_canopy = false;
  std::optional<std::int64_t> cut_by;  ///< the way that cut into it, if one did
};

/// Meshes buildings as closed solids that keep out of the streets.
class Buildings {
 public:
  /// Keeps a reference to the site.
  Buildings(const Site& site, BuildingRules rules, Detail detail);

  /// The buildings whose middle the tile owns, if any. Adds a fault for each that had to be cut back, in order of id.
  /// Tiles may be built at the same time, in any order. Each is first offered to `take`, and left out if taken.
  [[nodiscard]] std::vector<Chunk> build(const Tile& tile, Faults& faults,
                                         const std::function<bool(std::uint32_t)>& take = {}) const;
  /// One of `Features::buildings`, with its parts. Its walls are on its outline, so it has no stumps or verandah.
  [[nodiscard]] LoneBuilding build_alone(std::uint32_t building, Faults& faults) const;

 private:
  class Job;

  const Site& site_;
  BuildingRules rules_;
  Detail detail_;
  BoxIndex footprints_;
  std::vector<Kinship> kin_;
  BoxIndex middles_;
};

}  // namespace bitumen
