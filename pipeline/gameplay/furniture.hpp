#pragma once

#include "pipeline/gameplay/standing_room.hpp"

namespace bitumen {

struct NearestKerb {
  Vec2 outward{0, -1};
  double beyond = kInfinity;  ///< how far the point is past its foot
  bool on_centre_line = false;
};

/// Among the streets on the ground within a few metres.
NearestKerb nearest_kerb(const Site& site, Vec2 p);

/// Adds the mapped lamps, bollards and bins. One that is in the way steps aside, or else is left out.
void place_furniture(const Site& site, StandingRoom& room, std::vector<Marker>& markers);

}  // namespace bitumen
