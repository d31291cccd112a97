#pragma once

#include "pipeline/spec/toml_value.hpp"
#include "pipeline/tracks/design.hpp"

namespace bitumen {

/// Reads `track` from the top of a spec, which may then have no key of a town's.
tracks::Design read_track(const TomlValue& top);

}  // namespace bitumen
