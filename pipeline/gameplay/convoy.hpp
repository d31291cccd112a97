#pragma once

#include <span>

#include "formats/junctions.hpp"
#include "pipeline/gameplay/polyline.hpp"

namespace bitumen {

/// How far a stream reaches to each side of the centre. Much longer spreads the cars so thinly that the player slips
/// through.
inline constexpr double kStreamReach = 95;

/// The path of one file of cars.
struct ConvoyPath {
  Polyline line;
  double centre = 0;  ///< how far along it passes the middle of the junction
  double speed = 0;   ///< metres a second
};

/// An event with no names, whose convoys are timed so that the middle of each is at the centre as the player arrives.
CrashEvent time_event(Vec3 centre, const Polyline& launch, std::span<const ConvoyPath> convoys);

}  // namespace bitumen
