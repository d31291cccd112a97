#pragma once

#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/tracks/palette.hpp"
#include "runtime/ride/line.hpp"

/// Shapes that are given in the frame of a spot on the line, and made in the pipeline's.
namespace bitumen::tracks {

/// `local` is metres to the right along the bed, ahead on the level, and up off the bed.
inline Vec3 point_by(const Spot& spot, Vec3 local) {
  return from_glb(spot.offset(local.x, local.z) + spot.ahead() * local.y);
}

/// Corners run anticlockwise seen from the front.
Skin flat_face(const Curve& corners);

/// The box between two opposite corners, which are as for `point_by`.
Skin block(const Spot& spot, Vec3 corner, Vec3 opposite);

}  // namespace bitumen::tracks
