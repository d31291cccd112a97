#pragma once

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
    float left = 0;   ///< metres of clear road to each side
    float right = 0;
  };

  struct Jump {
    float lip = 0;      ///< metres along the route
    float gap = 0;      ///< metres from the lip to the far side
    float reach = 0;    ///< metres that the fastest car flies
    float slowest = 0;  ///< the speeds between which to take it
    float fastest = 0;
  };

  Route route;
  std::vector<Station> stations;
  std::vector<Jump> jumps;

  [[nodiscard]] const Station& station(float metres) const;
};

/// Measures the bends of a route, and the road beside it.
Course survey(const Level& level, Route route);

}  // namespace bitumen::sim
