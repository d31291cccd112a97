#pragma once

#include "pipeline/layout/layout.hpp"

namespace bitumen {

/// A layout as an extract would give it, so that every later stage treats the two alike. Ids count from 1 in each list.
Features features_of(const Layout& layout, TrafficSide traffic_side);

}  // namespace bitumen
