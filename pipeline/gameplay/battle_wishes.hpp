#pragma once

#include <optional>
#include <vector>

#include "formats/battle.hpp"

namespace bitumen {

struct HazardWish {
  PlacedHazard hazard;          ///< its position counts only if there is no `along`
  bool has_height = false;      ///< else it lies on the land
  std::optional<double> along;  ///< metres round the race path
  double aside = 0;             ///< metres to the right of that
};

/// How a spec sets up hazards and battles.
struct BattleWishes {
  BattlePlan rules;  ///< with nothing placed yet
  std::vector<HazardWish> hazards;
  double pickup_spacing = 220;  ///< metres round the race path
  double can_spacing = 600;
};

}  // namespace bitumen
