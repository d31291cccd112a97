#pragma once

#include <glm/vec3.hpp>
#include <string>
#include <vector>

namespace bitumen {

/// An empty node of a level, in the frame of the GLB. Names are unique in a level, and hold no text from the map.
struct Marker {
  std::string name;
  glm::dvec3 position{0};        ///< on the surface
  glm::dvec3 forward{0, 0, -1};  ///< where the node's own -Z points, pitched with the surface; of any length
  std::vector<Marker> children;  ///< placed in the level's frame, so their parent stays at the origin, unturned
  std::vector<double> heights;   ///< `extras.heights`, if there are any
  bool jump = false;             ///< `extras.jump`
};

}  // namespace bitumen
