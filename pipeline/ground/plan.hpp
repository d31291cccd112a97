#pragma once

#include "pipeline/geometry/thinning.hpp"
#include "pipeline/geometry/triangulate.hpp"
#include "pipeline/ground/relief.hpp"
#include "pipeline/ground/sheet.hpp"

namespace bitumen {

/// What the map has in a tile besides the network.
struct Surroundings {
  std::vector<std::pair<Cover, const ThinningTree*>> areas;
  std::vector<std::uint32_t> paths;  ///< indices into `Features::ways`
  Shape forecourts;
};

/// Cuts a sheet's part of the box into packed `Region`s.
Partition plan_of(const Site& site, const Box& box, const Sheet& sheet, const Relief& relief,
                  const Surroundings& surroundings);

}  // namespace bitumen
