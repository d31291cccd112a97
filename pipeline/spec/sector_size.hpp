#pragma once

#include <string_view>

#include "pipeline/geometry/tiling.hpp"

/// The side of a sector, in metres.
namespace bitumen {

inline constexpr int kNarrowestSector = static_cast<int>(Tile::kSize);
inline constexpr int kUsualSector = 4 * kNarrowestSector;
inline constexpr int kWidestSector = 32 * kNarrowestSector;
inline constexpr std::string_view kSectorSizeRule = "must be a multiple of 256, up to 8192";

inline bool is_sector_size(int metres) {
  return metres >= kNarrowestSector && metres <= kWidestSector && metres % kNarrowestSector == 0;
}

}  // namespace bitumen
