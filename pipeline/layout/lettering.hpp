#pragma once

#include <string>
#include <vector>

#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// The strokes of one line of printable ASCII in a blocky face, centred on the origin with y up, and 1 wide in all.
std::vector<Box> strokes_of(std::string text);

}  // namespace bitumen
