#pragma once

#include <filesystem>
#include <vector>

#include "formats/material_look.hpp"

namespace bitumen {

/// How far a picture's mean brightness may be from its target, out of 255.
inline constexpr double kBrightnessTolerance = 6;

/// One for each of `texture_rules()`. A PNG or JPEG in the folder `own`, if that is given, replaces the texture of its
/// name, and is brought to that texture's brightness. Throws `DataError` for one that cannot be used.
std::vector<Texture> load_textures(const std::filesystem::path& own);

}  // namespace bitumen
