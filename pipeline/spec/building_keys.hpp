#pragma once

#include "pipeline/spec/toml_value.hpp"
#include "pipeline/style/building_rules.hpp"

namespace bitumen {

/// Changes the rules that a style's `[buildings]` table sets, and leaves the rest as its base style had them.
void read_building_keys(const TomlValue& table, BuildingRules& rules);

}  // namespace bitumen
