#pragma once

#include "pipeline/spec/spec.hpp"
#include "pipeline/spec/toml_value.hpp"

namespace bitumen {

/// Reads `terrain`, `fetch_terrain`, `terrain_smoothing` and `terrain_polygon` from a spec's top table.
void read_terrain_keys(const TomlValue& top, Spec& spec);

}  // namespace bitumen
