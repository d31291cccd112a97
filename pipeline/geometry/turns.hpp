#pragma once

#include <cmath>
#include <numbers>

#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// The unit vector a share of a full turn anticlockwise from east.
inline Vec2 turned(double share) {
  return {std::cos(2 * std::numbers::pi * share), std::sin(2 * std::numbers::pi * share)};
}

}  // namespace bitumen
