#pragma once

#include "pipeline/osm/multipolygons.hpp"
#include "pipeline/osm/tags.hpp"

/// Each adds to `scenery` what one object gives.
namespace bitumen {

void read_scenery(const TaggedNode& node, const Tags& tags, const Survey& survey, Scenery& scenery);
void read_scenery(const RawWay& way, const Tags& tags, const Survey& survey, Scenery& scenery);
void read_scenery(const Multipolygon& multipolygon, const Tags& tags, const Survey& survey, Scenery& scenery);

/// A pitch, field or bed, where no tree should be invented.
bool is_treeless(const Tags& tags);

}  // namespace bitumen
