#pragma once

#include <vector>

#include "formats/material_look.hpp"

namespace bitumen {

struct TextureRule {
  std::string name;
  glm::dvec2 metres{1};   ///< of one tile
  double brightness = 0;  ///< the mean that it must have, out of 255
};

/// In the order that `MaterialLook::texture` counts.
std::vector<TextureRule> texture_rules();

/// The look of each `Material`, from the copy of `specs/tables/materials.toml` that is built into the program.
std::vector<MaterialLook> material_looks();
/// Those, and then the look of each of `tracks::Stuff`.
std::vector<MaterialLook> track_material_looks();

}  // namespace bitumen
