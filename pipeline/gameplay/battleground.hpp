#pragma once

#include "pipeline/gameplay/gameplay.hpp"

namespace bitumen {

/// Places the wished hazards, and pick-ups and cans along the race path, clear of the props. Adds to the warnings.
void plan_battle(const Site& site, const BattleWishes& wishes, Gameplay& gameplay);

}  // namespace bitumen
