#pragma once

#include "pipeline/geometry/polygon.hpp"

/// Boolean operations on a millimetre grid. Input rings may overlap: whatever they wind around anticlockwise is inside.
/// Results have no crossing edges, and keep points that lie along a straight edge, since those may carry a height.
namespace bitumen {

Shape unite(const Shape& rings);
Shape intersect(const Shape& subject, const Shape& window);
Shape subtract(const Shape& subject, const Shape& cutter);

/// Moves the outline outward by `distance` metres, or inward if that is negative. Corners stay sharp.
Shape offset(const Shape& shape, double distance);

/// The region inside an odd number of rings, which may run either way and cross themselves.
Shape even_odd(const Shape& rings);

}  // namespace bitumen
