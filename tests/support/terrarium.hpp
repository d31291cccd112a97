#pragma once

#include <cmath>
#include <functional>
#include <vector>

#include "pipeline/picture/png.hpp"

namespace bitumen {

/// A small Terrarium tile whose height depends on the fraction of the way across it.
inline std::string terrarium_png(const std::function<double(double)>& height_at) {
  constexpr int kSide = 64;
  std::vector<std::uint8_t> rgb;
  for (int pixel = 0; pixel < kSide * kSide; ++pixel) {
    const long code = std::lround((height_at((pixel % kSide + 0.5) / kSide) + 32768) * 256);
    for (const int shift : {16, 8, 0}) rgb.push_back(static_cast<std::uint8_t>(code >> shift));
  }
  return encode_png(rgb, {kSide, kSide});
}

}  // namespace bitumen
