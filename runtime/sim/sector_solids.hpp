#pragma once

#include <span>

#include "formats/level_info.hpp"
#include "runtime/sim/solids.hpp"

namespace bitumen::sim {

/// Reads the solids of each sector when something first comes near it, and forgets those that nothing has been near
/// for a while. Safe to share between threads. Null if there are no sectors; each must have its extent.
std::shared_ptr<Solids::Sectors> stream_solids(const std::filesystem::path& folder,
                                               std::span<const SectorEntry> sectors);

inline Bounds bounds_of(const SectorEntry& sector) {
  const Extent extent = sector.extent.value_or(Extent());
  return {extent.low, extent.high};
}

}  // namespace bitumen::sim
