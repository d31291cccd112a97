#pragma once

#include "pipeline/osm/scenery.hpp"

namespace bitumen {

/// What a selector asks for, to follow "has" in a message.
std::string words_for(const Selector& selector);

}  // namespace bitumen
