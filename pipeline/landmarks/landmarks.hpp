#pragma once

#include <span>

#include "pipeline/dressing/fixture.hpp"
#include "pipeline/dressing/room.hpp"
#include "pipeline/landmarks/landmark.hpp"

namespace bitumen {

/// What landmarks add to a level.
struct Monuments {
  Fixtures fixtures;
  std::vector<Chunk> chunks;
  size_t first_material = 0;  ///< in the scene, of those that users' models add
  size_t first_texture = 0;
  std::vector<MaterialLook> materials;
  std::vector<Texture> textures;
  Shape grounds;  ///< covered by users' models, so no place for a prop
  std::vector<std::string> warnings;
};

/// What to seek while reading the map.
std::vector<Selector> selectors_of(std::span<const Landmark> landmarks);

/// Removes the buildings that landmarks replace, with their parts.
void clear_sites(std::span<const Landmark> landmarks, Features& features);

/// A landmark that is not in the map, or has no room, is left out with a warning. Throws `DataError` for a bad model.
Monuments place_landmarks(const Room& room, std::span<const Landmark> landmarks, const Scene& scene);

}  // namespace bitumen
