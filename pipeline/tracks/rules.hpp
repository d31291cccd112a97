#pragma once

#include "pipeline/tracks/design.hpp"
#include "runtime/ride/line.hpp"

/// What a layout must be before anything rides it.
namespace bitumen::tracks {

/// As in "leg 2, piece 3 (jump)".
std::string name_of(const Design& design, size_t piece);
/// Throws "FILE:LINE: leg 2, piece 3 (jump) PROBLEM".
[[noreturn]] void refuse(const Design& design, size_t piece, std::string_view problem);
/// Rounded up to a tenth, so that an author who makes up that much has made up enough.
std::string shortfall_of(double metres);

/// Throws `DataError` unless the pieces are in an order that makes sense, and close in heading, height and position.
void check_layout(const Design& design, const Line& line);

/// The pieces that the cart can ride but that are too steep for `verify`'s car.
std::vector<std::string> warnings_of(const Design& design);

}  // namespace bitumen::tracks
