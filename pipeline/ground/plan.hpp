#pragma once

#include "pipeline/geometry/triangulate.hpp"
#include "pipeline/ground/relief.hpp"
#include "pipeline/ground/sheet.hpp"

namespace bitumen {

/// What the map has in a tile besides the network: indices into the features, and paved land.
struct Surroundings {
  std::vector<std::uint32_t> areas;
  std::vector<std::uint32_t> paths;
  Shape forecourts;
};

/// Cuts a sheet's part of the box into packed `Region`s.
Partition plan_of(const Site& site, const Box& box, const Sheet& sheet, const Relief& relief,
                  const Surroundings& surroundings);

}  // namespace bitumen
