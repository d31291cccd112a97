#pragma once

#include "pipeline/ground/floor.hpp"

namespace bitumen {

/// What a tile has to paint, besides what follows from its streets.
struct Markings {
  std::vector<std::uint32_t> crossings;  ///< indices into `Features::ways`
  std::vector<std::array<Vec2, 2>> bay_lines;
  bool approaches = false;  ///< stop lines and arrows
};

/// Adds a sheet's lane lines, zebra bars, stop lines, arrows, parking bays and rails.
void add_paint(const Site& site, const Sheet& sheet, const Floor& floor, const Markings& markings, MeshBuilder& mesh);

}  // namespace bitumen
