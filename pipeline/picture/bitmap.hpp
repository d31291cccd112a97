#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace bitumen {

/// Three sRGB bytes a pixel, row by row from the top. Brightness is luma, out of 255.
struct Bitmap {
  glm::ivec2 size{0};
  std::vector<std::uint8_t> rgb;

  [[nodiscard]] size_t offset_of(glm::ivec2 pixel) const {
    return (static_cast<size_t>(pixel.y) * size.x + pixel.x) * 3;
  }
  [[nodiscard]] double brightness_at(glm::ivec2 pixel) const {
    const std::uint8_t* channels = &rgb[offset_of(pixel)];
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2];
  }
};

double brightness_of(const Bitmap& bitmap);

/// Scales every channel until the mean brightness is the target, or as near as black and white allow.
void set_brightness(Bitmap& bitmap, double target);

Bitmap resized(const Bitmap& bitmap, glm::ivec2 size);

std::string encode_jpeg(const Bitmap& bitmap);

/// Reads a PNG or JPEG file of up to 4,096 pixels a side. Throws a `DataError` that starts with `name`.
Bitmap decode_picture(std::string_view file, std::string_view name);

}  // namespace bitumen
