#pragma once

#include "pipeline/geometry/polygon.hpp"

namespace bitumen {

/// A point well inside a shape, even one with a courtyard: the middle of its widest east-west span at half its depth.
Vec2 middle_of(const Shape& shape);

/// Whether a wall of one lies in a wall of the other and faces the same way, so that both would be drawn there.
bool share_a_facade(const Shape& first, const Shape& second);

/// Drops the outer rings that are too small or thin to be a piece of a building.
Shape without_slivers(Shape shape);

}  // namespace bitumen
