#pragma once

#include "runtime/viewer/draw/frame.hpp"

namespace bitumen::viewer {

/// A slick and a crater lie round their origins, 1 m in radius. The rest are true size, round their middles.
struct BattleMeshes {
  BattleMeshes();

  Mesh slick;
  Mesh crater;
  Mesh box;
  Mesh can;
  Mesh bomb;
  Mesh boomerang;
};

}  // namespace bitumen::viewer
