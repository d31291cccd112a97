#pragma once

#include <functional>
#include <optional>

#include "runtime/sim/level.hpp"

namespace bitumen::sim {

/// Metres along a lane at which a car stops for its junction, or leaves it to turn.
float stop_line(const Level& level, size_t lane);

/// Adds a lane from `from` metres to its stop line, then the curve through the junction to `next`, if there is one.
/// Returns the metres along `next` at which the curve ends.
float append_lane(const Level& level, size_t lane, float from, std::optional<size_t> next, Path& path);

/// The shortest way by lanes from `start` to the end of a lane that `is_goal`, or nothing if there is none.
std::optional<Route> find_route(const Level& level, const LaneSpot& start, const std::function<bool(size_t)>& is_goal);

}  // namespace bitumen::sim
