#pragma once

#include "pipeline/osm/features.hpp"

namespace bitumen {

/// The paved land round each building of a town centre, which maps seldom draw: one rectangle for each.
std::vector<Ring> forecourts_of(const Features& features);

}  // namespace bitumen
