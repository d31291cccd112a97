#pragma once

#include <cstdint>

#include "pipeline/geometry/material.hpp"

namespace bitumen {

/// What a patch of a sheet is, in the order of the tiers below.
enum class Cladding : std::uint8_t {
  Void,
  Road,
  Busway,
  PavedRoad,
  Kerb,
  Walk,
  Track,
  Mall,
  CarPark,
  ApronKerb,
  Path,
  Sand,
  Ballast,
  Wood,
  Park,
  Yard,
  Grass,
  Undercroft,  ///< dug out under a low bridge
  Water,
  Count
};

/// Claddings of one tier share one height field. Where two tiers meet at different heights there is a wall.
enum class Tier : std::uint8_t { Void, Street, Land, Undercroft, Water, Count };

/// A cladding, packed into the byte that a partition keeps for each triangle.
struct Region {
  Cladding cladding = Cladding::Void;
  bool shared = false;  ///< another sheet carries a street on from here, so nothing may close it off

  [[nodiscard]] std::uint8_t packed() const { return static_cast<std::uint8_t>(cladding) * 2 + (shared ? 1 : 0); }
  [[nodiscard]] static Region unpack(std::uint8_t byte) { return {static_cast<Cladding>(byte / 2), byte % 2 == 1}; }

  [[nodiscard]] Tier tier() const {
    if (cladding == Cladding::Void) return Tier::Void;
    if (cladding <= Cladding::Track) return Tier::Street;
    if (cladding <= Cladding::Grass) return Tier::Land;
    return cladding == Cladding::Water ? Tier::Water : Tier::Undercroft;
  }
  /// At the height of the carriageway, not that of the kerb's top.
  [[nodiscard]] bool driven() const {
    return cladding == Cladding::Road || cladding == Cladding::Busway || cladding == Cladding::PavedRoad ||
           cladding == Cladding::Mall || cladding == Cladding::CarPark;
  }
};

inline Material material_of(Cladding cladding) {
  switch (cladding) {
    case Cladding::Road:
      return Material::Asphalt;
    case Cladding::Busway:
      return Material::Busway;
    case Cladding::PavedRoad:
    case Cladding::Mall:
      return Material::Pavers;
    case Cladding::CarPark:
      return Material::CarPark;
    case Cladding::Kerb:
    case Cladding::ApronKerb:
      return Material::Kerb;
    case Cladding::Walk:
    case Cladding::Path:
      return Material::Footpath;
    case Cladding::Track:
    case Cladding::Ballast:
    case Cladding::Undercroft:
      return Material::Ballast;
    case Cladding::Sand:
      return Material::Sand;
    case Cladding::Wood:
      return Material::Wood;
    case Cladding::Park:
      return Material::Park;
    case Cladding::Yard:
      return Material::Yard;
    case Cladding::Water:
      return Material::Water;
    default:
      return Material::Grass;
  }
}

}  // namespace bitumen
