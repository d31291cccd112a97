#pragma once

#include <vector>

#include "pipeline/geometry/polygon.hpp"

namespace bitumen {

/// What one edge sweeps as an outline shrinks, anticlockwise from that edge's two ends. Each point's `z` is its
/// distance from the edge, so the facets make a hipped roof that slopes at 45 degrees.
using SkeletonFacet = std::vector<Vec3>;

/// A facet for each edge of a simple, anticlockwise ring; none if the skeleton does not come out sound.
std::vector<SkeletonFacet> straight_skeleton(const Ring& outline);

}  // namespace bitumen
