#pragma once

#include <optional>

#include "formats/lanes.hpp"
#include "pipeline/gameplay/road_graph.hpp"

namespace bitumen {

/// The junctions that have traffic lights. Nodes close together, as where dual carriageways cross, share a signal.
class Signals {
 public:
  /// Keeps a reference to the graph.
  explicit Signals(const RoadGraph& graph);

  /// What a car sees at the end of a dart. There is no light inside a junction.
  [[nodiscard]] std::optional<Light> light_at_end(Dart dart) const;
  [[nodiscard]] Path centres() const;

 private:
  struct Signal {
    Vec3 centre{0};
    Vec2 axis{0};  ///< of the main street, which has phase 0
  };

  void add_signal(std::uint32_t node);

  const RoadGraph& graph_;
  std::vector<Signal> signals_;
  std::vector<std::uint32_t> signal_of_;  ///< by node
};

}  // namespace bitumen
