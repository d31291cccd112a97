#pragma once

#include <optional>
#include <vector>

#include "runtime/sim/route.hpp"

namespace bitumen::sim {

struct Level;

/// A route with what a driver needs to know to take it fast.
struct Course {
  static constexpr float kSpacing = 2;  ///< metres between stations

  struct Station {
    float bend = 0;   ///< 1/radius, positive to the right
    float crest = 0;  ///< 1/radius, positive over a hump
  };

  /// Metres of clear road to each side.
  struct Room {
    float left = 0;
    float right = 0;
  };

  struct Jump {
    float lip = 0;      ///< metres along the route
    float gap = 0;      ///< metres from the lip to the far side
    float reach = 0;    ///< metres that the fastest car flies
    float slowest = 0;  ///< the speeds between which to take it
    float fastest = 0;
  };

  /// Measures the bends. The room costs far more, so that at each station waits until it is asked for.
  explicit Course(Route way);

  [[nodiscard]] const Station& station(float metres) const;
  [[nodiscard]] Room room(const Level& level, float metres) const;

  Route route;
  std::vector<Station> stations;
  mutable std::vector<std::optional<Room>> rooms;  ///< for each station
  std::vector<Jump> jumps;
};

/// A course with all its room measured, which threads may therefore share.
Course survey(const Level& level, Route route);

}  // namespace bitumen::sim
