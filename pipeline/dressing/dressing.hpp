#pragma once

#include "formats/glb_writer.hpp"
#include "pipeline/dressing/fixture.hpp"
#include "pipeline/dressing/room.hpp"
#include "pipeline/style/city_style.hpp"

namespace bitumen {

/// What is added to a level's scene once its ground, buildings and gameplay are done.
struct Dressing {
  std::vector<Chunk> chunks;
  std::vector<Crowd> crowds;
};

/// Trees, signals, power lines, seats, fences and walls, which give way to `landmarks`. Those are drawn too.
Dressing dress(const Room& room, const StreetRules& rules, Detail detail, Fixtures landmarks);

/// Just these fixtures, on ground that is known to be free.
Dressing set_out(const Fixtures& fixtures, const Box& world);

}  // namespace bitumen
