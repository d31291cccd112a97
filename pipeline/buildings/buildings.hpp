#pragma once

#include <vector>

#include "formats/mesh.hpp"
#include "pipeline/buildings/kinship.hpp"
#include "pipeline/geometry/box_index.hpp"
#include "pipeline/geometry/tiling.hpp"
#include "pipeline/streets/site.hpp"
#include "pipeline/style/city_style.hpp"

namespace bitumen {

/// Meshes buildings as closed solids that keep out of the streets.
class Buildings {
 public:
  /// Keeps a reference to the site.
  Buildings(const Site& site, BuildingRules rules, Detail detail);

  /// The buildings whose middle the tile owns, if any. Adds a fault for each that had to be cut back, in order of id.
  /// Tiles may be built at the same time, in any order.
  [[nodiscard]] std::vector<Chunk> build(const Tile& tile, Faults& faults) const;

 private:
  struct Meshes;
  class Job;

  const Site& site_;
  BuildingRules rules_;
  Detail detail_;
  BoxIndex footprints_;
  std::vector<Kinship> kin_;
  BoxIndex middles_;
};

}  // namespace bitumen
