#pragma once

#include "pipeline/gameplay/battle_wishes.hpp"
#include "pipeline/spec/toml_value.hpp"

namespace bitumen {

/// Reads `[battle]` and `[[hazard]]` from the top table of a spec.
BattleWishes read_battle_keys(const TomlValue& top);

}  // namespace bitumen
