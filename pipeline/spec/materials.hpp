#pragma once

#include <vector>

#include "formats/material_look.hpp"

namespace bitumen {

/// The look of each `Material`, from the copy of `specs/materials.toml` that is built into the program.
std::vector<MaterialLook> material_looks();

}  // namespace bitumen
