#pragma once

#include "pipeline/buildings/block.hpp"
#include "pipeline/buildings/walls.hpp"
#include "pipeline/streets/site.hpp"

namespace bitumen {

inline constexpr double kParapetHeight = 0.6;

/// How one block is to be finished.
struct Shell {
  Walling walling;
  double ceiling = 0;  ///< the top of the mass that the block was cut from, to which its storeys are fitted
  RoofStyle roof;
  bool parapet = false;
  bool overhang = false;  ///< its eaves may reach past its walls, where no street needs the room
  bool queenslander = false;
};

/// What came of it.
struct Built {
  bool flat = true;
  double wall_top = 0;
};

/// Adds a block as a closed solid. It gets the shell's pitched roof, within its own height, if its outline allows and
/// the eaves stay above head height; else a flat one.
Built add_shell(MeshBuilder& mesh, const Block& block, const Shell& shell, const Plot& plot, const Site& site);

}  // namespace bitumen
