#pragma once

#include "runtime/sim/level.hpp"
#include "runtime/viewer/draw/frame.hpp"

/// Street furniture, and the car park behind the menu, which no file holds.
namespace bitumen::viewer {

/// A lamp, bollard or bin, with its origin at its foot. It faces -Z.
Mesh furniture_mesh(sim::PropKind kind);

/// The car park in which the menu shows a car, in the bay at the origin.
Mesh forecourt_mesh();
/// Some of its other bays, clear of a camera that circles the first.
std::vector<sim::Pose> forecourt_bays();

}  // namespace bitumen::viewer
