#pragma once

#include <span>
#include <string_view>

#include "pipeline/textures/paint/sheet.hpp"

/// The pictures of the texture set. Their numbers are artwork: metres on the tile, colours and opacities.
namespace bitumen::paint {

struct Painter {
  std::string_view name;  ///< as in `specs/tables/materials.toml`
  glm::ivec2 pixels;
  void (*paint)(Sheet&);
};

inline constexpr glm::ivec2 kSmall{256};
inline constexpr glm::ivec2 kMedium{512};
inline constexpr glm::ivec2 kLarge{1024};

std::span<const Painter> surface_painters();
std::span<const Painter> facade_painters();
std::span<const Painter> shop_painters();

struct Masonry {
  Spot unit;  ///< about the size of one brick, block or slab
  Ink face;
  Ink joint;
  float joint_width;
  float variety;      ///< how much one unit's brightness may differ
  float bond = 0.5F;  ///< the share of a unit by which every other course is shifted
};

inline constexpr Masonry kRedBrick{{0.3F, 0.1F}, ink(0xa05a42), ink(0xa8998a), 0.014F, 0.16F};

/// These cover a whole sheet.
void lay(Sheet& sheet, const Masonry& masonry);
void plaster(Sheet& sheet);
void weatherboards(Sheet& sheet);
void corrugate(Sheet& sheet, float pitch);
/// Blotches, and the streaks that rain leaves on a wall.
void weather(Sheet& sheet, float strength);

}  // namespace bitumen::paint
