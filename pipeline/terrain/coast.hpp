#pragma once

#include "pipeline/geometry/polygon.hpp"
#include "pipeline/terrain/terrain.hpp"

namespace bitumen {

/// Calls `visit(point, outward)` along a shape's outline, at each corner and at most `step` metres apart.
template <class Visit>
void walk_shore(const Shape& shape, double step, const Visit& visit) {
  for_each_edge(shape, [&](Vec2 a, Vec2 b) {
    const double length = glm::distance(a, b);
    const int steps = static_cast<int>(std::ceil(length / step));
    for (int i = 0; i < steps; ++i) visit(glm::mix(a, b, static_cast<double>(i) / steps), left_of(a - b) / length);
  });
}

/// Brings the land beside the sea to the height of a quay. Elevation data is too coarse to show a shore: it puts
/// the hill behind a harbour on the waterfront, and a beach under the water.
void shape_coast(Terrain& terrain, const Shape& sea, const Box& world);

}  // namespace bitumen
