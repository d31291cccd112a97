#pragma once

#include "pipeline/geometry/material.hpp"
#include "pipeline/osm/features.hpp"

namespace bitumen {

enum class RoofForm : std::uint8_t { Flat, Hipped, Gabled };

struct Style {
  Material facade = Material::FacadeRender;
  RoofForm form = RoofForm::Flat;
  /// Of a pitched roof. Every flat roof is `RoofFlat`, so two that overlap cannot flicker.
  Material roofing = Material::RoofTile;
};

/// The height of the top above the ground: as mapped, else from the building's use and footprint.
double height_of(const Building& building);

Style style_of(const Building& building);

}  // namespace bitumen
