#pragma once

#include "pipeline/osm/features.hpp"
#include "pipeline/picture/map_sheet.hpp"

namespace bitumen {

/// The land, buildings and streets of a level from above.
MapSheet draw_street_map(const Features& features);

}  // namespace bitumen
