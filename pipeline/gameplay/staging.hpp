#pragma once

#include <optional>

#include "pipeline/gameplay/convoy.hpp"
#include "pipeline/gameplay/road_graph.hpp"

namespace bitumen {

/// The paths of a crash junction.
struct Staging {
  Polyline launch;
  std::vector<ConvoyPath> convoys;   ///< two to four cross the launch; six at most
  std::array<const Way*, 2> ways{};  ///< of the launch, and of the first convoy across it
  double quality = 0;                ///< 1 for a full, straight launch into four long convoys
};

/// The best staging at the node that `arm` leaves, with the launch coming in along that arm.
std::optional<Staging> stage(const RoadGraph& graph, Dart arm, double launch_length);

}  // namespace bitumen
