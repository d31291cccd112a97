#pragma once

#include "pipeline/ground/floor.hpp"

namespace bitumen {

/// Adds a sheet's lane lines, zebra bars and rails. `crossings` are indices into `Features::ways`.
void add_paint(const Site& site, const Sheet& sheet, const Floor& floor, std::span<const std::uint32_t> crossings,
               MeshBuilder& mesh);

}  // namespace bitumen
