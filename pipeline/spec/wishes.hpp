#pragma once

#include "pipeline/gameplay/wishes.hpp"
#include "pipeline/spec/toml_value.hpp"

namespace bitumen {

/// Reads the `spawn`, `race`, `drag` and `junction` keys of a spec.
Wishes read_wishes(const TomlValue& top);

}  // namespace bitumen
