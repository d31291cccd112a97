#pragma once

#include <optional>

#include "pipeline/buildings/walls.hpp"

namespace bitumen {

/// The form of a pitched roof.
struct Pitch {
  /// Slopes and upright gables, anticlockwise from outside. Each `z` is a share of the rise.
  std::vector<std::vector<Vec3>> facets;
  double rise = 0;  ///< what suits its width
};

/// The style's shape over these eaves, or a simpler one where that does not fit; nothing if only a flat roof does.
std::optional<Pitch> pitch_over(const Ring& eaves, const RoofStyle& style);

void add_pitch(MeshBuilder& mesh, const Pitch& pitch, Finish roofing, const Walling& gables, double eaves, double top);

}  // namespace bitumen
