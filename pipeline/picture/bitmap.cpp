#include "pipeline/picture/bitmap.hpp"

#include <fmt/core.h>
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "formats/error.hpp"
#include "formats/material_look.hpp"

namespace bitumen {

double brightness_of(const Bitmap& bitmap) {
  double sum = 0;
  for (int y = 0; y < bitmap.size.y; ++y) {
    for (int x = 0; x < bitmap.size.x; ++x) sum += bitmap.brightness_at({x, y});
  }
  return sum / (bitmap.size.x * bitmap.size.y);
}

void set_brightness(Bitmap& bitmap, double target) {
  // Channels that reach white hold a pass back, so it may take a few.
  constexpr int kMostPasses = 8;
  for (int pass = 0; pass < kMostPasses; ++pass) {
    const double mean = brightness_of(bitmap);
    if (mean == 0 || std::abs(mean - target) < 1) return;
    std::array<std::uint8_t, UINT8_MAX + 1> scaled{};
    for (int level = 0; level <= UINT8_MAX; ++level) {
      scaled[level] = static_cast<std::uint8_t>(std::min<double>(std::round(level * target / mean), UINT8_MAX));
    }
    for (std::uint8_t& channel : bitmap.rgb) channel = scaled[channel];
  }
}

Bitmap resized(const Bitmap& bitmap, glm::ivec2 size) {
  Bitmap result{size, std::vector<std::uint8_t>(static_cast<size_t>(size.x) * size.y * 3)};
  if (!stbir_resize_uint8(bitmap.rgb.data(), bitmap.size.x, bitmap.size.y, 0, result.rgb.data(), size.x, size.y, 0,
                          3)) {
    throw std::bad_alloc();
  }
  return result;
}

std::string encode_jpeg(const Bitmap& bitmap) {
  constexpr int kQuality = 82;
  std::string jpeg;
  const auto append = [](void* target, void* data, int bytes) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), bytes);
  };
  stbi_write_jpg_to_func(append, &jpeg, bitmap.size.x, bitmap.size.y, 3, bitmap.rgb.data(), kQuality);
  return jpeg;
}

Bitmap decode_picture(std::string_view file, std::string_view name) {
  constexpr int kMostPixels = 4096;
  if (!is_png(file) && !is_jpeg(file)) throw DataError(fmt::format("{}: is neither a PNG nor a JPEG file", name));
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const int length = static_cast<int>(file.size());
  glm::ivec2 size(0);
  if (stbi_info_from_memory(bytes, length, &size.x, &size.y, nullptr) && std::max(size.x, size.y) > kMostPixels) {
    throw DataError(fmt::format("{}: is {} by {} pixels; the most is {} a side", name, size.x, size.y, kMostPixels));
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(bytes, length, &size.x, &size.y, nullptr, 3), stbi_image_free);
  if (!pixels) throw DataError(fmt::format("{}: is damaged, or a kind of picture that cannot be read", name));
  return {size, {pixels.get(), pixels.get() + static_cast<size_t>(size.x) * size.y * 3}};
}

}  // namespace bitumen
