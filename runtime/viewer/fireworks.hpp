#pragma once

#include "runtime/sim/random.hpp"
#include "runtime/viewer/effects.hpp"
#include "runtime/viewer/sounds.hpp"

namespace bitumen::viewer {

/// Rockets that rise from both sides of a place, and burst over it.
class Fireworks {
 public:
  /// Takes one step of a display that goes on for as long as it is stepped.
  void step(const sim::Pose& site, Effects& effects, Sounds& sounds);

 private:
  struct Rocket {
    glm::vec3 position;
    glm::vec3 velocity;
  };

  void burst(glm::vec3 position, Effects& effects, Sounds& sounds);

  sim::Random random_{1};
  std::vector<Rocket> rockets_;
  int steps_ = 0;
  size_t bursts_ = 0;
};

}  // namespace bitumen::viewer
