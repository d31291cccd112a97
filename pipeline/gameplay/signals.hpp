#pragma once

#include <optional>

#include "formats/lanes.hpp"
#include "pipeline/gameplay/road_graph.hpp"

namespace bitumen {

/// One signal, with its phases, for each group of junctions that share their lights.
class Signals {
 public:
  /// Keeps a reference to the graph.
  explicit Signals(const RoadGraph& graph);

  /// What a car sees at the end of a dart. There is no light inside a junction.
  [[nodiscard]] std::optional<Light> light_at_end(Dart dart) const;
  [[nodiscard]] Path centres() const;

 private:
  struct Signal {
    Vec3 sum{0};  ///< of its nodes' positions
    int nodes = 0;
    Vec2 axis{0};  ///< of the main street, which has phase 0
  };

  const RoadGraph& graph_;
  std::vector<Signal> signals_;
  std::vector<std::uint32_t> signal_of_;  ///< by node
};

}  // namespace bitumen
