#pragma once

#include "pipeline/landmarks/landmarks.hpp"

/// Each adds one kind of landmark to `made`, or returns false if it has no room.
namespace bitumen {

/// On the nearest clear ground.
bool add_wheel(const Room& room, const Landmark& landmark, const Sighting& place, Monuments& made);
/// Shrunk, with a warning, if it would reach into a lane.
bool add_model(const Room& room, const Landmark& landmark, const Sighting& place, Monuments& made);

using Ways = std::vector<const Way*>;
bool add_arbour(const Room& room, const Ways& ways, Monuments& made);
bool add_canopies(const Room& room, const Ways& ways, Monuments& made);
/// Over the longest span of water that the ways bridge, or else over their longest bridge.
bool add_truss(const Room& room, const Landmark& landmark, const Ways& ways, Monuments& made);

}  // namespace bitumen
