#pragma once

#include "runtime/sim/world.hpp"
#include "runtime/viewer/draw/frame.hpp"

namespace bitumen::viewer {

/// Shows on each traffic signal what the traffic of its approach obeys.
class SignalLamps {
 public:
  /// Finds the masts in `asset`, and puts out the lenses that it has lit for good. A level with no lights in its lanes
  /// is left alone.
  SignalLamps(Asset& asset, const sim::Level& level);

  void add_to(Frame& frame, const sim::World& world) const;

 private:
  /// The lit lenses of one form of mast.
  using Lenses = std::map<sim::Aspect, Mesh>;
  struct Mast {
    size_t mesh = 0;  ///< in the asset
    Light light;
    Instance instance;
  };

  std::map<size_t, Lenses> lenses_;
  std::vector<Mast> masts_;
};

}  // namespace bitumen::viewer
