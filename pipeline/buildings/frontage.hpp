#pragma once

#include <optional>

#include "pipeline/streets/site.hpp"

namespace bitumen {

/// The street that a wall looks onto.
struct Frontage {
  WayClass kind = WayClass::Residential;
  double gap = 0;  ///< from the middle of the wall to the carriageway
};

/// The nearest street on the ground, of class `least` or better, that runs along in front of the wall from `a` to `b`
/// with its carriageway within `reach`.
std::optional<Frontage> street_before(const Site& site, Vec2 a, Vec2 b, double reach, WayClass least);

}  // namespace bitumen
