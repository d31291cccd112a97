#pragma once

#include "pipeline/verify/finding.hpp"
#include "pipeline/verify/written_level.hpp"

namespace bitumen::verify {

/// The rules of names, materials and markers that a game relies on.
Findings check_conventions(const WrittenLevel& level);

}  // namespace bitumen::verify
