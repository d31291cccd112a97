#pragma once

#include "pipeline/dressing/fixture.hpp"
#include "pipeline/dressing/room.hpp"
#include "pipeline/style/street_rules.hpp"

/// A tree narrows to fit beside a wall and grows until its crown clears the lanes, or else is left out.
namespace bitumen {

/// Single trees and rows. One that is mapped in a lane steps back behind the kerb.
Fixtures mapped_trees(const Room& room, const StreetRules& rules);

/// Along kerbs, in gardens, and through parks and woods.
Fixtures invented_trees(const Room& room, const StreetRules& rules);

}  // namespace bitumen
