#pragma once

#include <string>

#include "pipeline/picture/canvas.hpp"
#include "pipeline/tracks/proof.hpp"

/// Each returns a PNG file. A title is printable ASCII.
namespace bitumen::tracks {

/// What marks a piece in every picture.
Colour colour_of(PieceKind kind);

/// From above, with its legs numbered.
std::string draw_map(const Line& line, const Ride& ride);
/// The title and the outline.
std::string draw_loading(const Line& line, const std::string& title);
/// From the side: the height of the bed, and each speed's flights and speed over one lap.
std::string draw_profile(const Line& line, const std::vector<Run>& runs, const std::string& title);

}  // namespace bitumen::tracks
