#pragma once

#include <array>
#include <optional>
#include <vector>

#include "formats/asset.hpp"
#include "runtime/sim/grid.hpp"

namespace bitumen::sim {

struct RayHit {
  glm::vec3 point;
  glm::vec3 normal;  ///< toward the ray's start
  float distance = 0;
  Surface surface = Surface::Road;
};

/// The solid triangles of a level. Both sides of each are solid.
struct Solids {
  struct Face {
    std::array<glm::vec3, 3> corners;
    Surface surface = Surface::Road;  ///< road, where the material does not say
  };
  std::vector<Face> faces;
  Grid grid;

  /// The first face between two points. Meant for rays of metres, or upright ones.
  [[nodiscard]] std::optional<RayHit> cast(glm::vec3 from, glm::vec3 to) const;
};

/// Leaves out destructible buildings.
Solids solids_of(const Asset& asset);

}  // namespace bitumen::sim
