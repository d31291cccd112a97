#pragma once

#include "runtime/sim/level.hpp"
#include "runtime/viewer/draw/frame.hpp"

/// The few meshes that no file holds.
namespace bitumen::viewer {

/// A lamp, bollard or bin, with its origin at its foot. It faces -Z.
Mesh furniture_mesh(sim::PropKind kind);

/// The parking bay on which the menu shows a car.
Mesh forecourt_mesh();

}  // namespace bitumen::viewer
