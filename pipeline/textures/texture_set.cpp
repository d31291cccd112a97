#include "pipeline/textures/texture_set.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/spelling.hpp"
#include "pipeline/osm/values.hpp"
#include "pipeline/picture/bitmap.hpp"
#include "pipeline/spec/materials.hpp"
#include "pipeline/textures/baked.hpp"
#include "pipeline/textures/review.hpp"

namespace bitumen {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostPictureBytes = 64 << 20;

std::vector<fs::path> pictures_in(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> pictures;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const fs::path& file = entry.path();
    const std::string kind = in_lower_case(file.extension());
    const bool skipped = file.filename().string().starts_with('.') || file.filename() == kContactSheetFile;
    if (!skipped && (kind == ".png" || kind == ".jpg" || kind == ".jpeg")) pictures.push_back(file);
  }
  if (error) throw DataError(fmt::format("{}: cannot list the textures: {}", folder.string(), error.message()));
  std::sort(pictures.begin(), pictures.end());
  return pictures;
}

size_t index_of(const fs::path& picture, std::span<const TextureRule> rules) {
  std::vector<std::string> names;
  for (const TextureRule& rule : rules) names.push_back(rule.name);
  const std::string name = in_lower_case(picture.stem());
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return found - names.begin();
  throw DataError(fmt::format("{}: no texture has this name; the nearest is {}", picture.string(),
                              nearest_spellings(name, names, 1).at(0)));
}

/// The file as it is, unless its brightness has to change.
std::string levelled(const fs::path& picture, double target) {
  std::string file = read_file(picture, kMostPictureBytes);
  Bitmap bitmap = decode_picture(file, picture.string());
  if (std::abs(brightness_of(bitmap) - target) <= kBrightnessTolerance) return file;
  set_brightness(bitmap, target);
  return encode_jpeg(bitmap);
}

}  // namespace

std::vector<Texture> load_textures(const fs::path& own) {
  const std::vector<TextureRule> rules = texture_rules();
  std::vector<Texture> textures;
  textures.reserve(rules.size());
  for (const TextureRule& rule : rules) {
    textures.push_back({rule.name, rule.metres, std::string(baked_textures()[textures.size()])});
  }
  if (own.empty()) return textures;
  std::vector<fs::path> sources(rules.size());
  for (const fs::path& picture : pictures_in(own)) {
    const size_t index = index_of(picture, rules);
    if (!sources[index].empty()) {
      throw DataError(fmt::format("{}: {} replaces the same texture; keep one of them", picture.string(),
                                  sources[index].filename().string()));
    }
    sources[index] = picture;
    textures[index].file = levelled(picture, rules[index].brightness);
  }
  return textures;
}

}  // namespace bitumen
