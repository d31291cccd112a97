#pragma once

#include "pipeline/streets/network.hpp"
#include "pipeline/terrain/landform.hpp"

namespace bitumen {

/// Where a station would lie if no other way were near.
struct Profile {
  double ground = 0;   ///< the natural land
  double surface = 0;  ///< the same, or the bed of any water there
  double natural = 0;  ///< the ground, but straight from end to end of a bridge or tunnel
  double target = 0;   ///< the same, but no lower than the ground on a bridge, and under its cover in a tunnel
  Structure structure = Structure::Surface;
};

/// From the surface down to the floor of a tunnel with full headroom, and a little to spare for rounding its sags.
inline constexpr double kTunnelDepth = 5.7;

/// One for each station; those that meet at a junction are alike.
std::vector<Profile> natural_profiles(const Features& features, const Landform& landform, const Network& network);

}  // namespace bitumen
