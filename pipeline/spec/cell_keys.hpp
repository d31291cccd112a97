#pragma once

#include "pipeline/cells/design.hpp"
#include "pipeline/spec/toml_value.hpp"

namespace bitumen {

/// Those of a level whose spec says nothing of them.
Destructibles usual_destructibles();

/// Reads the keys on destructible buildings from the top of a spec.
Destructibles read_destructibles(const TomlValue& top, const std::string& file);

}  // namespace bitumen
