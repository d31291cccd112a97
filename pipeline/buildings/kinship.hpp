#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/osm/features.hpp"

namespace bitumen {

/// How one building stands to the others. Numbers are indices into `Features::buildings`.
struct Kinship {
  Vec2 middle{0};
  bool held = false;                 ///< a part that is built with its outline
  bool alone = true;                 ///< its box touches no other's
  bool flush = false;                ///< one of its walls lies in a wall of a building that is not its part
  std::vector<std::uint32_t> parts;  ///< of an outline, in rising order
  std::uint32_t facade_from = 0;     ///< buildings whose walls coincide all take the facade of one of them
};

/// Buildings by their boxes.
BoxIndex index_buildings(std::span<const Building> buildings);

std::vector<Kinship> find_kinship(std::span<const Building> buildings, const BoxIndex& index);

}  // namespace bitumen
