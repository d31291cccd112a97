#pragma once

#include "pipeline/gameplay/polyline.hpp"
#include "pipeline/gameplay/street_names.hpp"

namespace bitumen {

inline constexpr double kShortestStrip = 150;

/// The longest straight line that two cars can drive side by side, on `street` if one is given, as evenly spaced
/// points. Empty if it is shorter than `kShortestStrip`.
Polyline find_drag_strip(const RoadGraph& graph, const std::optional<NamedStreet>& street);

}  // namespace bitumen
