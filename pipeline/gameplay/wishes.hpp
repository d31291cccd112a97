#pragma once

#include <array>
#include <string>
#include <vector>

#include "pipeline/gameplay/battle_wishes.hpp"

namespace bitumen {

struct JunctionWish {
  std::array<std::string, 2> streets;  ///< the launch uses the first, if it can
  std::string name;                    ///< empty for "FIRST × SECOND"
  double launch_length = 110;          ///< metres
};

/// How a spec steers the gameplay, by street name. Whatever is left empty is chosen automatically.
struct Wishes {
  std::string spawn_street;
  std::vector<std::string> race_streets;  ///< in driving order; the last leads back to the first
  std::string drag_street;
  std::vector<JunctionWish> junctions;
  BattleWishes battle;
};

}  // namespace bitumen
