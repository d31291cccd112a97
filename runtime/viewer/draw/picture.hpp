#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/viewer/draw/gl.hpp"

namespace bitumen::viewer {

using Rgba = glm::u8vec4;

/// Row by row from the top.
struct Picture {
  glm::ivec2 size{1, 1};
  std::vector<Rgba> pixels{Rgba(255)};
};

/// Decodes a PNG or JPEG. Throws a `DataError` that starts with `name`.
Picture decode_picture(std::span<const std::uint8_t> bytes, std::string_view name);
Picture read_picture(const std::filesystem::path& path);
/// A JPEG if the name says so, and otherwise a PNG.
void write_picture(const std::filesystem::path& path, const Picture& picture);

/// Whether a shader wants linear light from a picture, or its numbers as they are.
enum class Decoding : std::uint8_t { Srgb, None };

/// Repeating, mipmapped and anisotropic.
Texture make_texture(const Picture& picture, Decoding decoding);

/// Smooth value noise that tiles, with 64 cells a side.
Picture noise_picture();

}  // namespace bitumen::viewer
