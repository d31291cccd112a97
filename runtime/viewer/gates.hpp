#pragma once

#include "runtime/sim/mode.hpp"
#include "runtime/viewer/draw/frame.hpp"

namespace bitumen::viewer {

/// Draws the arches of a race or a drag. They are not solid.
class Gates {
 public:
  Gates();

  void add_to(Frame& frame, const std::vector<sim::Gate>& gates) const;

 private:
  struct Arch {
    Mesh post;
    Mesh banner;
  };
  std::map<sim::Gate::Kind, Arch> arches_;
};

}  // namespace bitumen::viewer
