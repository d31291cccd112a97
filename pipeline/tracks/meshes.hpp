#pragma once

#include <string>

#include "formats/glb_writer.hpp"
#include "pipeline/tracks/clearance.hpp"

/// The parts of a track's model, each from a file of its own. A title is printable ASCII.
namespace bitumen::tracks {

/// The bed, rails and underside: one chunk for each leg.
std::vector<Chunk> build_bed(const Line& line);
/// The signs that are painted on the pads.
Chunk build_markings(const Line& line);
/// Pillars at intervals and under corners. One that would stand on other track straddles it, or is left out.
Chunk build_pillars(const Line& line, const Envelope& envelope);
/// The boarding platforms, their canopy and stairs, and the gate.
Chunk build_station(const Line& line, const std::string& title);
/// A lawn that covers `ground`, with trees that keep off the track.
void add_park(const Envelope& envelope, const Box& ground, Scene& scene);

}  // namespace bitumen::tracks
