#pragma once

#include <vector>

#include "pipeline/streets/site.hpp"

namespace bitumen {

/// Segments of one tile that never lie over each other, and so can be meshed as one planar partition.
/// All lists are in rising order.
struct Sheet {
  Carrier carrier = Carrier::Ground;
  std::vector<std::uint32_t> segments;
  std::vector<std::uint32_t> context;  ///< of other sheets, and level with some of these
  std::vector<std::uint32_t> senior;   ///< the part of the context that is meshed by its own sheet where they overlap
};

/// The ground first, then as many sheets of tunnel and of bridge as the box needs.
std::vector<Sheet> sheets_of(const Site& site, const Box& box);

/// The segment of `candidates` whose surface `p` is on or nearest to, or `kNone` if none is near. They are in
/// rising order, and have one carrier.
std::uint32_t segment_under(const Site& site, std::span<const std::uint32_t> candidates, Vec2 p);

}  // namespace bitumen
