#pragma once

#include "pipeline/dressing/fixture.hpp"
#include "pipeline/dressing/room.hpp"

namespace bitumen {

/// A mast on the kerb at the stop line of each approach that has lights. Those of a signal's first phase show green.
Fixtures traffic_signals(const Room& room);

/// The mapped benches and bus stops, facing the nearest street.
Fixtures seats(const Room& room);

}  // namespace bitumen
