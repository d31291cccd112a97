#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <string>

namespace bitumen {

/// The PNG file of three bytes a pixel, or four with alpha, row by row from the top.
std::string encode_png(std::span<const std::uint8_t> pixels, glm::ivec2 size);

}  // namespace bitumen
