#pragma once

#include <span>
#include <string_view>

namespace bitumen {

/// A JPEG file for each of `texture_rules()`, made when the program was compiled.
std::span<const std::string_view> baked_textures();

}  // namespace bitumen
