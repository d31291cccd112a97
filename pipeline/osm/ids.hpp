#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pipeline/osm/faults.hpp"

/// OSM ids as text.
namespace bitumen {

std::optional<OsmType> type_named(std::string_view name);

/// As in an openstreetmap.org address, such as "way/42".
std::string path_of(OsmId id);
std::optional<OsmId> id_from_path(std::string_view path);

}  // namespace bitumen
