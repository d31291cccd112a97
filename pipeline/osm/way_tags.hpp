#pragma once

#include "pipeline/osm/features.hpp"
#include "pipeline/osm/tags.hpp"

namespace bitumen {

/// What kind of line the tags describe, if it is one that a level has.
std::optional<WayClass> way_class_of(const Tags& tags);

/// Whether a one-way street is driven against the order of its nodes.
bool runs_backward(const Tags& tags);

/// A way without its points. Lanes and sides are those seen in driving order.
Way describe_way(std::int64_t id, WayClass kind, const Tags& tags, Faults& faults);

}  // namespace bitumen
