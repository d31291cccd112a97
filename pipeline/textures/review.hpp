#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/material_look.hpp"
#include "pipeline/picture/bitmap.hpp"

namespace bitumen {

inline constexpr std::string_view kContactSheetFile = "contact_sheet.png";

/// Brightness is out of 255.
struct TextureReview {
  std::string name;
  glm::ivec2 pixels{0};
  double brightness = 0;
  double target = 0;
  double contrast = 0;  ///< the standard deviation of brightness
  /// The step in brightness where the tile meets its next copy, against the greatest between two lines inside it.
  double seam = 0;
  std::vector<std::string_view> flaws;  ///< a dud has some
};

TextureReview review_texture(const Texture& texture, double target);

/// A PNG of every texture under its name, each shifted by half a tile so that a seam would cross its middle.
std::string contact_sheet(std::span<const Texture> textures);

std::string to_text(std::span<const TextureReview> reviews);
std::string to_json(std::span<const TextureReview> reviews);

}  // namespace bitumen
