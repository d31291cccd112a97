#pragma once

#include "pipeline/gameplay/street_names.hpp"

namespace bitumen {

/// The closed course that makes the best race, or none if the streets form no loop that is big enough.
Course find_race_loop(const RoadGraph& graph);

/// The closed course along `streets` in order, which uses others only to join them; none if they form no loop.
Course loop_along(const RoadGraph& graph, std::span<const NamedStreet> streets);

}  // namespace bitumen
