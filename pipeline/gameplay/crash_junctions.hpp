#pragma once

#include "formats/junctions.hpp"
#include "pipeline/gameplay/road_graph.hpp"
#include "pipeline/gameplay/wishes.hpp"

namespace bitumen {

/// The junctions wished for, with an automatic choice in place of each that cannot be had; with no wishes, the best
/// few, spread over the level.
std::vector<CrashEvent> find_crash_junctions(const RoadGraph& graph, std::span<const JunctionWish> wishes,
                                             std::vector<std::string>& warnings);

}  // namespace bitumen
