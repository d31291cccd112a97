#include <fmt/core.h>

#include "formats/json_text.hpp"
#include "pipeline/spec/spec.hpp"

namespace bitumen {

std::string starter_spec(std::string_view id, const GeoBounds& bounds) {
  return fmt::format(R"(# Only bbox is needed. Whatever is left out is found from the map.

name = {}

# West, south, east and north, in degrees.
bbox = [{}, {}, {}, {}]

# traffic_side = "left"

# The look of streets and buildings: "brisbane", "neutral" or a style file of your own.
# style = "neutral"

# Hills: have `bitumen fetch` download them, or name an elevation tile or a folder of tiles.
# fetch_terrain = true

# Streets go by name, in any case, and "St" or "Rd" will do.
# spawn = "High Street"
# drag = "Long Road"
# race = ["High Street", "Park Road", "River Terrace", "Mill Lane"]

# One table for each crash junction. The launch runs down the first street.
# [[junction]]
# streets = ["High Street", "Park Road"]
# name = "Rush Hour"
# launch_length = 110

# Small sheds can be knocked down. So can each building that a table like this finds.
# [[destructible]]
# name = "Town Hall"

# One table for each oil slick, cloud of smoke or crater: so many metres round the race, or `at = [x, z]`.
# [[hazard]]
# kind = "oil"
# along = 300
)",
                     json_string(id), bounds.west, bounds.south, bounds.east, bounds.north);
}

}  // namespace bitumen
