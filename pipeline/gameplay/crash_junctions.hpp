#pragma once

#include "formats/junctions.hpp"
#include "pipeline/gameplay/road_graph.hpp"
#include "pipeline/gameplay/wishes.hpp"

namespace bitumen {

/// The `drawn` events and the junctions wished for, with an automatic choice in place of each that cannot be had. With
/// neither, the best few, spread over the level.
std::vector<CrashEvent> find_crash_junctions(const RoadGraph& graph, std::vector<CrashEvent> drawn,
                                             std::span<const JunctionWish> wishes, std::vector<std::string>& warnings);

}  // namespace bitumen
