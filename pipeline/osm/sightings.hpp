#pragma once

#include "pipeline/osm/features.hpp"

namespace bitumen {

/// What a selector asks for, to follow "has" in a message.
std::string words_for(const Selector& selector);

/// Null if it is none of the buildings. A node stands for the building that it is in.
const Building* building_seen(const Sighting& sighting, const std::vector<Building>& buildings);

}  // namespace bitumen
