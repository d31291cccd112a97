#include "pipeline/picture/png.hpp"

#include <libdeflate.h>

#include <cstdlib>
#include <memory>

namespace {

/// Many times faster than stb's own compressor. The caller frees the result.
unsigned char* deflate_for_stb(const unsigned char* data, int size, int* compressed_size, int /*quality*/) {
  constexpr int kFastest = 1;
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(kFastest), libdeflate_free_compressor);
  if (!compressor) return nullptr;
  const size_t room = libdeflate_zlib_compress_bound(compressor.get(), size);
  auto* result = static_cast<unsigned char*>(std::malloc(room));
  if (result == nullptr) return nullptr;
  *compressed_size = static_cast<int>(libdeflate_zlib_compress(compressor.get(), data, size, result, room));
  return result;
}

}  // namespace

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_ZLIB_COMPRESS deflate_for_stb
#define STBIW_CRC32(data, size) libdeflate_crc32(0, data, size)
#include <stb/stb_image_write.h>

namespace bitumen {

std::string encode_png(std::span<const std::uint8_t> pixels, glm::ivec2 size) {
  // A map is flat colour, which no row filter helps; left alone, stb would try all five on every row.
  [[maybe_unused]] static const int no_filter = stbi_write_force_png_filter = 0;
  const auto channels = static_cast<int>(pixels.size() / size.x / size.y);
  std::string png;
  const auto append = [](void* target, void* data, int bytes) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), bytes);
  };
  if (stbi_write_png_to_func(append, &png, size.x, size.y, channels, pixels.data(), 0) == 0) throw std::bad_alloc();
  return png;
}

}  // namespace bitumen
