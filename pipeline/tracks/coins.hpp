#pragma once

#include <optional>
#include <span>

#include "runtime/ride/line.hpp"

namespace bitumen::tracks {

/// A gentle zig-zag along each longer straight outside the first leg. None lies where any run is in the air, so a
/// player can take them all. `flights` is from `flight_heights`.
std::vector<Coin> coins_of(const Line& line, std::span<const std::optional<double>> flights);

}  // namespace bitumen::tracks
