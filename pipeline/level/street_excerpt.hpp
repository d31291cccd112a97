#pragma once

#include "pipeline/streets/site.hpp"

namespace bitumen {

/// The whole of each strand that touches the box, numbered afresh in the same order. A junction outside the box may
/// lack some arms. Stations still name the ways of the whole site.
Streets streets_in(const Site& site, const Box& box);

}  // namespace bitumen
