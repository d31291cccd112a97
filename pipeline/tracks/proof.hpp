#pragma once

#include <optional>

#include "pipeline/tracks/design.hpp"
#include "runtime/ride/cart.hpp"

namespace bitumen::tracks {

/// The bounds on the cart's speed between the gate and the brakes, in metres a second.
inline constexpr double kSlowest = 4;
inline constexpr double kFastest = 55;
inline constexpr double kKilometresAnHour = 3.6;

/// One whole ride.
struct Run {
  Setting setting;
  std::vector<Waypoint> waypoints;
  std::vector<Motion> steps;
};

/// Rides a line that has passed `check_layout` at every speed and number of laps. Throws `DataError` for the first
/// piece that fails, with the worst of its shortfalls.
std::vector<Run> prove(const Design& design, const Line& line);

/// For each whole metre of a lap, the most by which any run flies above the line; nothing where all are on the bed.
std::vector<std::optional<double>> flight_heights(const Line& line, const std::vector<Run>& runs);

}  // namespace bitumen::tracks
