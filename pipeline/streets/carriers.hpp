#pragma once

#include "pipeline/streets/contacts.hpp"
#include "pipeline/streets/profile.hpp"

namespace bitumen {

/// Between a tunnel's ceiling and the land above it.
inline constexpr double kLeastCover = 0.3;

/// The lowest that the land may lie over a tunnel's segment.
inline double roof_over(const Network& network, std::uint32_t segment) {
  return network.highest(segment) + network.stations[segment].headroom + kLeastCover;
}

/// Decides from the heights what is a bridge and what a tunnel, so that the ground never lies in two places at once.
void choose_carriers(const Features& features, std::span<const Profile> profiles, const Contacts& contacts,
                     Network& network);

/// Lowers tunnel ceilings under whatever passes over them.
void fit_ceilings(const Contacts& contacts, Network& network);

}  // namespace bitumen
