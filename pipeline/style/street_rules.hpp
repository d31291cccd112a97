#pragma once

#include <array>

#include "pipeline/osm/scenery.hpp"

namespace bitumen {

/// How common each `Species` is, against the others.
using TreeMix = std::array<double, static_cast<size_t>(Species::Count)>;

/// The `[streets]` table of a style file.
struct StreetRules {
  TreeMix street_trees{};
  TreeMix park_trees{};
  TreeMix wood_trees{};
  double tree_spacing = 0;  ///< metres between the places along a kerb where a tree may stand
  double kerb_share = 0;    ///< of those places that have one
  double garden_share = 0;  ///< of houses that have a tree
  double park_density = 0;  ///< trees to the hectare
  double wood_density = 0;
  bool power_lines = false;
  double pole_spacing = 0;  ///< metres
};

}  // namespace bitumen
