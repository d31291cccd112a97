#include "runtime/viewer/draw/picture.hpp"

#include <fmt/core.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <memory>
#include <random>

#include "formats/error.hpp"
#include "formats/file.hpp"

namespace bitumen::viewer {

Picture decode_picture(std::span<const std::uint8_t> bytes, std::string_view name) {
  constexpr int kLongestSide = 8192;
  glm::ivec2 size{0};
  stbi_info_from_memory(bytes.data(), bytes.size(), &size.x, &size.y, nullptr);
  if (std::max(size.x, size.y) > kLongestSide) {
    throw DataError(fmt::format("{}: a picture is more than {} pixels a side", name, kLongestSide));
  }
  const std::unique_ptr<void, void (*)(void*)> decoded(
      stbi_load_from_memory(bytes.data(), bytes.size(), &size.x, &size.y, nullptr, 4), stbi_image_free);
  if (!decoded) throw DataError(fmt::format("{}: cannot decode a picture: {}", name, stbi_failure_reason()));
  const auto* first = static_cast<const Rgba*>(decoded.get());
  return {size, {first, first + size.x * size.y}};
}

Picture read_picture(const std::filesystem::path& path) {
  constexpr size_t kMostBytes = 1 << 28;
  const std::string bytes = read_file(path, kMostBytes);
  return decode_picture({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}, path.string());
}

void write_picture(const std::filesystem::path& path, const Picture& picture) {
  constexpr int kJpegQuality = 88;
  const std::vector<glm::u8vec3> rgb(picture.pixels.begin(), picture.pixels.end());
  std::string bytes;
  const auto append = [](void* target, void* data, int count) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), count);
  };
  std::string ending = path.extension();
  for (char& letter : ending) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const glm::ivec2 size = picture.size;
  const int done = ending == ".jpg" || ending == ".jpeg"
                       ? stbi_write_jpg_to_func(append, &bytes, size.x, size.y, 3, rgb.data(), kJpegQuality)
                       : stbi_write_png_to_func(append, &bytes, size.x, size.y, 3, rgb.data(), 0);
  if (done == 0) throw std::bad_alloc();
  replace_file(path, bytes);
}

Texture make_texture(const Picture& picture, Decoding decoding) {
  constexpr float kAnisotropy = 8;
  Texture texture;
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, decoding == Decoding::Srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, picture.size.x,
               picture.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  // llvmpipe's anisotropic filter has no bound on its work, and takes minutes over one frame with a face seen edge-on.
  const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  if (decoding == Decoding::Srgb && picture.pixels.size() > 1 && !renderer.starts_with("llvmpipe")) {
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, kAnisotropy);
  }
  return texture;
}

Picture noise_picture() {
  constexpr int kCells = 64;
  constexpr int kCellPixels = 8;
  std::minstd_rand random;
  std::vector<float> corners(kCells * kCells);
  for (float& corner : corners) corner = static_cast<float>(random() % 256);
  const auto corner = [&](int x, int y) { return corners[y % kCells * kCells + x % kCells]; };

  Picture picture{glm::ivec2(kCells * kCellPixels), {}};
  for (int y = 0; y < picture.size.y; ++y) {
    for (int x = 0; x < picture.size.x; ++x) {
      const glm::ivec2 cell = glm::ivec2(x, y) / kCellPixels;
      const glm::vec2 part = glm::smoothstep(0.F, 1.F, glm::fract(glm::vec2(x, y) / float{kCellPixels}));
      const auto row = [&](int at) { return glm::mix(corner(cell.x, at), corner(cell.x + 1, at), part.x); };
      picture.pixels.emplace_back(glm::mix(row(cell.y), row(cell.y + 1), part.y));
    }
  }
  return picture;
}

}  // namespace bitumen::viewer
