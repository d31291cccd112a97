#pragma once

#include "runtime/sim/world.hpp"

namespace bitumen::sim {

/// The scripted cars of a crash junction. Each follows its path, at no cost in physics, until something touches it.
class Convoys {
 public:
  /// Throws `DataError` if the event has too many cars.
  explicit Convoys(const CrashEvent& event);

  /// Puts each untouched car where it belongs at the world's time. A car exists only while it is on its path.
  void move(World& world);

 private:
  struct File {
    Route route;
    float lead = 0;  ///< metres along the route, at time 0
    float gap = 0;
    float speed = 0;
    std::optional<float> stop_line;  ///< where it waits, rather than drive through an earlier file
    std::vector<BodyId> cars;        ///< nobody for one that has yet to appear
  };

  [[nodiscard]] std::optional<float> stop_line_on(const Route& route) const;

  std::vector<File> files_;
};

}  // namespace bitumen::sim
