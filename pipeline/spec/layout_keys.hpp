#pragma once

#include "pipeline/layout/layout.hpp"
#include "pipeline/spec/toml_value.hpp"

namespace bitumen {

/// Reads a spec's `[layout]`, whose positions are `[x, z]` in the frame of the GLB.
Layout read_layout(const TomlValue& table);

}  // namespace bitumen
