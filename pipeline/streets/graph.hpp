#pragma once

#include "pipeline/streets/network.hpp"

namespace bitumen {

/// Joins ways into strands with a station every few metres. All heights are zero.
Network build_network(const Features& features);

}  // namespace bitumen
