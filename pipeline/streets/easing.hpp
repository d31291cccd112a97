#pragma once

#include "pipeline/streets/contacts.hpp"

namespace bitumen {

/// Feels the finished surface along the lanes, and moves stations as little as it takes to ease any place that is too
/// steep or would lift a car at the speed limit. Such places are where streets blend: hairpins, merges and junctions.
/// Returns the segments that stay too steep to drive.
std::vector<std::uint32_t> ease_surface(const Features& features, const Contacts& contacts, Network& network);

}  // namespace bitumen
