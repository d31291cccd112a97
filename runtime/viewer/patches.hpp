#pragma once

#include "runtime/sim/structures.hpp"
#include "runtime/viewer/draw/mesh.hpp"

namespace bitumen::viewer {

/// A flat, convex piece of a building's mesh.
struct Patch {
  DrawState state;
  std::vector<MeshVertex> corners;

  /// The part on the side of a plane that its normal points away from. It has no corners if there is none.
  [[nodiscard]] Patch behind(glm::vec3 point, glm::vec3 normal) const;
};

/// Cuts the mesh of a whole structure into the patches that each cell wears. What is outside every cell, such as a
/// sign or a pitched roof, goes to the nearest.
std::vector<std::vector<Patch>> patches_of(const sim::Structure& structure, const MeshDraft& whole);

}  // namespace bitumen::viewer
