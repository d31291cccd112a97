#pragma once

#include <cstdint>
#include <string_view>

namespace bitumen {

/// A number in [0, 1) that depends only on an OSM id and on what it is for, so an edit changes nothing else.
double variation(std::int64_t id, std::string_view purpose);

}  // namespace bitumen
