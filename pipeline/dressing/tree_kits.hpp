#pragma once

#include "pipeline/dressing/fixture.hpp"
#include "pipeline/osm/scenery.hpp"

namespace bitumen {

inline constexpr int kTreeVariants = 2;

/// A species at its usual size, and the two cylinders that hold it.
struct TreeKit {
  Kit kit;
  double stem_radius = 0;  ///< of all below the crown
  double crown_radius = 0;
  double crown_bottom = 0;
  double height = 0;
};

const TreeKit& tree_kit(Species species);

}  // namespace bitumen
