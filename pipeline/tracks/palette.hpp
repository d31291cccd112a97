#pragma once

#include "pipeline/geometry/material.hpp"

namespace bitumen::tracks {

/// A track's own materials, which follow a level's. `specs/tables/materials.toml` gives each its look.
enum class Stuff : std::uint8_t {
  Bed = static_cast<std::uint8_t>(Material::Count),
  BedBand,
  BedEdge,
  BoostPad,
  JumpPad,
  SpinPad,
  EndPad,
  StationBed,
  Rail,
  RailBand,
  Underside,
  Pillar,
  Canopy,
  Arrow,
  Count
};

}  // namespace bitumen::tracks
