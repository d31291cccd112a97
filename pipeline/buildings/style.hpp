#pragma once

#include <optional>

#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/osm/features.hpp"
#include "pipeline/style/building_rules.hpp"

namespace bitumen {

/// How a building's walls look.
struct Cladding {
  Finish facade;
  Finish plain;   ///< the same with no windows, for gables and narrow walls
  Vec2 shift{0};  ///< whole bays and storeys into the facade's tile, so that neighbours differ
};

struct RoofStyle {
  RoofShape shape = RoofShape::Flat;
  bool exact = false;                  ///< worth a straight skeleton, where the outline is no rectangle
  Finish roofing{Material::RoofTile};  ///< of a pitched roof; every flat one is `RoofFlat`
  std::optional<double> rise;
  std::optional<double> bearing;
  bool ridge_across = false;
};

struct Style {
  BuildingUse use = BuildingUse::Unknown;  ///< as mapped, or else guessed from its size
  Cladding cladding;
  RoofStyle roof;
  bool queenslander = false;
  double lift = 0;  ///< what its roof and stumps add to `height_of`
};

/// The height of the top above the ground: as mapped, else from the building's use and footprint.
double height_of(const Building& building);

Style style_of(const Building& building, const BuildingRules& rules);

Tint tint_of(Rgb colour);

}  // namespace bitumen
