#pragma once

#include "runtime/sim/mode.hpp"
#include "runtime/viewer/draw/frame.hpp"

/// The few meshes that no file holds.
namespace bitumen::viewer {

/// A lamp, bollard or bin, with its origin at its foot. It faces -Z.
Mesh furniture_mesh(sim::PropKind kind);

/// One of the two posts of a race's gate, with its origin at its foot.
Mesh gate_post_mesh(sim::Gate::Kind kind);
/// The banner between them. It is `kGateSpan` wide, to be stretched.
Mesh gate_banner_mesh(sim::Gate::Kind kind);
inline constexpr float kGateSpan = 10;

/// The car park in which the menu shows a car, in the bay at the origin.
Mesh forecourt_mesh();
/// Some of its other bays, clear of a camera that circles the first.
std::vector<sim::Pose> forecourt_bays();

}  // namespace bitumen::viewer
