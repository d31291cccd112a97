#pragma once

#include <cstdint>
#include <glm/ext/vector_uint3_sized.hpp>
#include <optional>
#include <string_view>

#include "pipeline/osm/faults.hpp"

namespace bitumen {

class Tags;

/// An sRGB colour.
using Rgb = glm::u8vec3;

enum class Fabric : std::uint8_t { Plaster, Brick, Stone, Concrete, Glass, Wood, Metal, Tiles, Slate };
enum class RoofShape : std::uint8_t { Flat, Hipped, Gabled, Pyramidal, Dome, Skillion, Mansard };

/// What is mapped of how a building looks.
struct Appearance {
  std::optional<Fabric> walls;
  std::optional<Rgb> wall_colour;
  std::optional<Fabric> roofing;
  std::optional<Rgb> roof_colour;
  std::optional<RoofShape> roof;
  std::optional<double> roof_height;
  std::optional<double> roof_bearing;  ///< degrees clockwise from north, down the slope
  bool ridge_across = false;           ///< the ridge runs the short way
  bool height_to_eaves = false;        ///< the building's height counts storeys alone, and no roof
};

Appearance describe_appearance(OsmId id, const Tags& tags, Faults& faults);

/// `#rgb`, `#rrggbb`, or a common colour's name, which may start with `light` or `dark`. A name gives the shade that
/// a building of that colour has, not a screen's pure one.
std::optional<Rgb> parse_colour(std::string_view text);

}  // namespace bitumen
