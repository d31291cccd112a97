#pragma once

#include "pipeline/cells/design.hpp"

namespace bitumen {

/// What to seek while reading the map: `others`, and then what the markings ask for.
std::vector<Selector> with_markings(std::vector<Selector> others, const Destructibles& wanted);

/// Fills in the buildings of each marking from what `with_markings(others)` found, and adds the edifices to the map.
/// Returns a warning for each marking that found no building. Throws as `add_edifices` does.
std::vector<std::string> choose_destructibles(Destructibles& wanted, size_t others, Features& features);

}  // namespace bitumen
