#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "pipeline/osm/appearance.hpp"

namespace bitumen {

enum class Facade : std::uint8_t {
  Render,
  Cottage,
  Brick,
  PaleBrick,
  Sandstone,
  Heritage,
  Concrete,
  Balconies,
  Glass,
  Weatherboard,
  Industrial,
};
inline constexpr std::array<std::string_view, 11> kFacadeNames = {
    "render",   "cottage",   "brick", "pale_brick",   "sandstone", "heritage",
    "concrete", "balconies", "glass", "weatherboard", "industrial"};

/// The `[buildings]` table of a style file. No list is empty, and an entry that is repeated is chosen more often.
struct BuildingRules {
  std::vector<Facade> houses, apartments, commercial, civic, industrial, apartment_towers, office_towers;
  std::vector<Rgb> wall_colours, timber_colours, glass_colours, iron_colours, tile_colours, awning_colours;

  // Shares, from 0 to 1:
  double queenslanders = 0;   ///< of houses
  double iron_roofs = 0;      ///< of other pitched roofs; the rest are tiled
  double pitched_blocks = 0;  ///< of small blocks of flats
  double awnings = 0;         ///< of shops
  double billboards = 0;      ///< of low buildings with shops
};

}  // namespace bitumen
