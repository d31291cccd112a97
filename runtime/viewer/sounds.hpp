#pragma once

#include <vector>

namespace bitumen::sim {
class World;
}

namespace bitumen::viewer {

/// The sounds that go on, each from 0 to 1.
struct Din {
  float engine = 0;
  float revs = 0;
  float throttle = 0;
  float squeal = 0;
  float scrape = 0;
  float wind = 0;
  float rubble = 0;
  float pitch = 1;  ///< below 1 in slow motion
};

struct Bang {
  float loudness = 0;  ///< 0 to 1
  float seconds = 0;   ///< in which it dies to a third
  float ring_hz = 0;
  float noise = 1;  ///< 0 for a clear bell
};

/// What there is to hear since the last frame.
struct Sounds {
  Din din;
  std::vector<Bang> bangs;

  /// Takes in one step, as heard from the player's car.
  void notice(const sim::World& world);
};

}  // namespace bitumen::viewer
