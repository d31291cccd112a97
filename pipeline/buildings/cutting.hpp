#pragma once

#include <optional>
#include <vector>

#include "pipeline/buildings/massing.hpp"

namespace bitumen {

/// What is left of a mass once the streets have the room that they need.
struct Remains {
  std::vector<Block> slabs;  ///< from the bottom up
  /// The OSM way that took some of it, unless that is mapped as passing through or under.
  std::optional<std::int64_t> cut_by;
  bool under_deck = false;  ///< a street passes over it, so nothing may stand on its roof
};

/// A street that clips a mass cuts it back to the sky. One that runs through it leaves the floors above standing.
/// What lies under a high deck stays.
Remains make_way(Mass mass, const Plot& plot, const Site& site);

}  // namespace bitumen
