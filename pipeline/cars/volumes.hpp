#pragma once

#include "pipeline/geometry/skin.hpp"

/// The volumes that panels, windows and paint are cut with.
namespace bitumen::cars {

enum class Axis : std::uint8_t { X, Y, Z };

/// From `from` outward along an axis, the way that `sign` says.
Volume past(Axis axis, double sign, double from);
Volume between(Axis axis, double one, double other);
/// A convex outline of either winding, drawn right through the car along `axis`: (y, z) along X, and (x, z) along Y.
Volume through(Axis axis, const std::vector<Vec2>& outline);
Volume grown(Volume volume, double margin);
/// What is in both.
Volume operator&(Volume one, const Volume& other);

}  // namespace bitumen::cars
