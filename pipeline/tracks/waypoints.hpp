#pragma once

#include "formats/marker.hpp"
#include "runtime/ride/line.hpp"

/// The ways round a line that has passed `check_layout`.
namespace bitumen::tracks {

/// The cart's chain, from the middle of the station and back to it.
std::vector<Waypoint> waypoints_of(const Line& line, int laps);

Marker spawn_of(const Line& line);
/// The cars' loop, from the gate. The lip of each jump is a take-off, and the next child is on the far side.
Marker race_path_of(const Line& line);

}  // namespace bitumen::tracks
