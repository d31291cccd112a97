#include "pipeline/textures/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "formats/json_text.hpp"
#include "pipeline/picture/canvas.hpp"
#include "pipeline/picture/png.hpp"
#include "pipeline/textures/texture_set.hpp"

namespace bitumen {
namespace {

constexpr double kLeastContrast = 1.5;
constexpr double kWorstSeam = 1.5;
/// A step in brightness this small is not seen, however smooth the rest is.
constexpr double kUnseenStep = 3;

constexpr int kSheetColumns = 6;
constexpr int kSwatchPixels = 256;
constexpr int kGapPixels = 8;
constexpr int kCaptionPixels = 22;

double contrast_of(const Bitmap& bitmap, double mean) {
  double sum = 0;
  for (int y = 0; y < bitmap.size.y; ++y) {
    for (int x = 0; x < bitmap.size.x; ++x) sum += std::pow(bitmap.brightness_at({x, y}) - mean, 2);
  }
  return std::sqrt(sum / (bitmap.size.x * bitmap.size.y));
}

double seam_of(const Bitmap& bitmap, int axis) {
  std::vector<double> steps(bitmap.size[axis]);
  for (int y = 0; y < bitmap.size.y; ++y) {
    for (int x = 0; x < bitmap.size.x; ++x) {
      const glm::ivec2 here(x, y);
      glm::ivec2 next = here;
      next[axis] = (here[axis] + 1) % bitmap.size[axis];
      steps[here[axis]] += std::abs(bitmap.brightness_at(here) - bitmap.brightness_at(next)) / bitmap.size[1 - axis];
    }
  }
  const double seam = std::exchange(steps.back(), kUnseenStep);
  return seam / *std::max_element(steps.begin(), steps.end());
}

void draw_swatch(Bitmap& sheet, glm::ivec2 corner, const Bitmap& picture) {
  const int longest = std::max(picture.size.x, picture.size.y);
  const Bitmap small = resized(picture, glm::max(picture.size * kSwatchPixels / longest, 1));
  for (int y = 0; y < kSwatchPixels; ++y) {
    for (int x = 0; x < kSwatchPixels; ++x) {
      const glm::ivec2 from = (glm::ivec2(x, y) + small.size / 2) % small.size;
      std::copy_n(&small.rgb[small.offset_of(from)], 3, &sheet.rgb[sheet.offset_of(corner + glm::ivec2(x, y))]);
    }
  }
}

}  // namespace

TextureReview review_texture(const Texture& texture, double target) {
  const Bitmap bitmap = decode_picture(texture.file, texture.name);
  TextureReview review{texture.name, bitmap.size, brightness_of(bitmap), target};
  review.contrast = contrast_of(bitmap, review.brightness);
  review.seam = std::max(seam_of(bitmap, 0), seam_of(bitmap, 1));
  if (std::abs(review.brightness - target) > kBrightnessTolerance) review.flaws.emplace_back("brightness");
  if (review.contrast < kLeastContrast) review.flaws.emplace_back("flat");
  if (review.seam > kWorstSeam) review.flaws.emplace_back("seam");
  return review;
}

std::string contact_sheet(std::span<const Texture> textures) {
  const glm::ivec2 pitch(kSwatchPixels + kGapPixels, kSwatchPixels + kGapPixels + kCaptionPixels);
  const auto corner_of = [&](int i) { return glm::ivec2(i % kSheetColumns, i / kSheetColumns) * pitch + kGapPixels; };
  const int count = static_cast<int>(textures.size());
  Canvas captions(glm::ivec2(kSheetColumns, (count - 1) / kSheetColumns + 1) * pitch + kGapPixels, Colour{0x202020});
  for (int i = 0; i < count; ++i) {
    captions.add_text(corner_of(i) + glm::ivec2(0, kCaptionPixels - kGapPixels), textures[i].name,
                      kCaptionPixels / 2.0);
  }
  captions.paint(Colour{0xffffff});
  Bitmap sheet{captions.size(), {captions.rgb().begin(), captions.rgb().end()}};
  for (int i = 0; i < count; ++i) {
    draw_swatch(sheet, corner_of(i) + glm::ivec2(0, kCaptionPixels),
                decode_picture(textures[i].file, textures[i].name));
  }
  return encode_png(sheet.rgb, sheet.size);
}

std::string to_text(std::span<const TextureReview> reviews) {
  std::string text =
      fmt::format("{:20} {:>9} {:>5} {:>6} {:>8} {:>5}\n", "texture", "pixels", "mean", "target", "contrast", "seam");
  for (const TextureReview& r : reviews) {
    text += fmt::format("{:20} {:>9} {:5.0f} {:6.0f} {:8.1f} {:5.2f}{}{}\n", r.name,
                        fmt::format("{}x{}", r.pixels.x, r.pixels.y), r.brightness, r.target, r.contrast, r.seam,
                        r.flaws.empty() ? "" : "  dud: ", fmt::join(r.flaws, ", "));
  }
  return text;
}

std::string to_json(std::span<const TextureReview> reviews) {
  std::vector<std::string> items;
  for (const TextureReview& r : reviews) {
    std::vector<std::string> flaws(r.flaws.size());
    std::transform(r.flaws.begin(), r.flaws.end(), flaws.begin(), json_string);
    items.push_back(fmt::format(
        R"({{"name":{},"pixels":[{},{}],"mean":{:.1f},"target":{},"contrast":{:.1f},"seam":{:.2f},"flaws":[{}]}})",
        json_string(r.name), r.pixels.x, r.pixels.y, r.brightness, r.target, r.contrast, r.seam,
        fmt::join(flaws, ",")));
  }
  return fmt::format(R"({{"textures":[{}]}})", fmt::join(items, ","));
}

}  // namespace bitumen
