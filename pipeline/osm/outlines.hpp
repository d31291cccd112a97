#pragma once

#include "pipeline/geometry/polygon.hpp"

namespace bitumen {

using Polyline = std::vector<Vec2>;

/// The border of a region: rings, and chains where the extract holds only a stretch of a ring.
struct Outline {
  Shape rings;
  std::vector<Polyline> chains;
};

/// Joins pieces that end at the same point, whichever way each runs.
Outline join_pieces(std::vector<Polyline> pieces);

/// Whether a ring plainly neither touches nor crosses itself.
bool is_plainly_simple(const Ring& ring);

/// The valid shape that closed rings enclose, cut to a window.
Shape enclosed_by(Shape rings, const Box& window);

/// One of the two regions into which an outline divides the window; the rest of the window is the other. The data
/// is taken to be whole inside `known`: a chain that stops there is led to a nearby end, or else straight out.
Shape one_side_of(Outline outline, const Box& known, const Box& window);

}  // namespace bitumen
