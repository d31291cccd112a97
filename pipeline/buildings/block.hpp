#pragma once

#include "pipeline/geometry/polygon.hpp"
#include "pipeline/textures/layout.hpp"

namespace bitumen {

/// An upright solid: what every building is made of.
struct Block {
  Shape footprint;
  double bottom = 0;
  double top = 0;
};

/// A block that has been meshed.
struct FinishedBlock : Block {
  double wall_top = 0;  ///< its eaves, or the top of its parapet
};

/// The lowest and highest land under a building.
struct Plot {
  double low = kInfinity;
  double high = -kInfinity;

  /// The level from which the building's heights are measured.
  [[nodiscard]] double datum() const { return (low + high) / 2; }
};

}  // namespace bitumen
