#pragma once

#include <span>
#include <vector>

#include "pipeline/buildings/block.hpp"
#include "pipeline/streets/site.hpp"

namespace bitumen {

/// A block before any street is cut out of it.
struct Mass : Block {
  bool canopy = false;             ///< an open roof, which needs posts
  const Building* part = nullptr;  ///< none for the outline, or what its parts leave of it
};

Plot survey(const Site& site, const Shape& footprint);

/// The solids of one building: its parts, and what they leave of its outline.
std::vector<Mass> masses_of(const Building& outline, std::span<const Building* const> parts, const Plot& plot);

}  // namespace bitumen
