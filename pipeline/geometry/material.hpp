#pragma once

#include <cstdint>

namespace bitumen {

/// What a face is made of. `specs/tables/materials.toml` gives each its look and its surface.
enum class Material : std::uint8_t {
  // surface "road"
  Asphalt,
  Pavers,
  CarPark,
  Busway,
  // the rest of the ground
  Kerb,
  Footpath,
  Grass,
  Park,
  Wood,
  Yard,  ///< paved land between commercial and industrial buildings
  Sand,
  Ballast,
  Water,
  // civil works; surface "wall"
  Concrete,
  Parapet,
  TunnelLining,
  Barrier,
  BarrierStripe,
  SignBoard,
  // not solid
  Paint,
  Steel,
  TunnelLight,
  // dressing and landmarks
  Bark,
  PaleBark,
  Leaves,
  OliveLeaves,
  DarkLeaves,
  Fronds,
  Jacaranda,
  Bougainvillea,
  Timber,
  DarkMetal,
  WhiteMetal,
  Girder,
  Yellow,
  Glazing,
  RedLight,
  GreenLight,
  // surface "structure"
  FacadeRender,
  FacadeBrick,
  FacadeSandstone,
  FacadeConcrete,
  FacadeGlass,
  FacadeWeatherboard,
  FacadeCottage,
  FacadePaleBrick,
  FacadeHeritage,
  FacadeBalconies,
  FacadeIndustrial,
  WallPlaster,  ///< these three have no windows
  WallBrick,
  WallBoards,
  Battens,
  Shopfront,
  Awning,
  Billboard,
  RoofFlat,
  RoofIron,
  RoofTile,
  Count
};

}  // namespace bitumen
