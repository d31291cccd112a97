#pragma once

#include "pipeline/spec/toml_value.hpp"
#include "pipeline/style/street_rules.hpp"

namespace bitumen {

/// Changes the rules that a style's `[streets]` table sets, and leaves the rest as its base style had them.
void read_street_keys(const TomlValue& table, StreetRules& rules);

}  // namespace bitumen
