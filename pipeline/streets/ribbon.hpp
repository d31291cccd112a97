#pragma once

#include "pipeline/streets/network.hpp"

/// The outlines in plan of streets and their corners. A ring may cross itself; what it winds around is inside.
namespace bitumen {

/// How much of the cross-section an outline takes in.
enum class Extent : std::uint8_t { Road, Kerb, Edge };

/// Groups segments, given in rising order, into runs.
std::vector<Run> runs_of(std::span<const std::uint32_t> segments);

/// Round at the ends of a strand. Elsewhere it takes in the bend at its last station and ends square just past it,
/// so that neighbouring runs overlap.
Ring ribbon(const Network& network, Run run, Extent extent);

/// A strip of even width with square ends.
Ring ribbon(std::span<const Vec2> line, double half_width);

/// What a corner adds to its arms' ribbons; empty if nothing.
Ring fillet(const Corner& corner, Extent extent);

}  // namespace bitumen
