#pragma once

#include "formats/glb_writer.hpp"
#include "pipeline/dressing/fixture.hpp"
#include "pipeline/dressing/room.hpp"
#include "pipeline/dressing/tile_span.hpp"
#include "pipeline/style/city_style.hpp"

namespace bitumen {

/// What is added to a level's scene once its ground, buildings and gameplay are done.
struct Dressing {
  std::vector<Chunk> chunks;
  std::vector<Crowd> crowds;
};

/// A disc that something else has taken.
struct Clearing {
  Vec2 at{0};
  double radius = 0;
};

/// The trees, signals, power lines, seats, fences and walls of some tiles, which keep out of the `clearings`.
Dressing dress(const Room& room, const TileSpan& span, const StreetRules& rules, Detail detail,
               std::span<const Clearing> clearings);

/// How far past its tiles `dress` needs the ground to be meshed, in metres.
double dressing_margin(const StreetRules& rules);

std::vector<Clearing> clearings_of(const Fixtures& fixtures);

/// Just these fixtures, on ground that is known to be free.
Dressing set_out(const Fixtures& fixtures, const Box& world, const std::string& solids_name = "posts");

}  // namespace bitumen
