#pragma once

#include <span>

#include "formats/asset.hpp"
#include "formats/level_info.hpp"
#include "formats/medal_store.hpp"

/// Keeps measured medals from one build to the next, for as long as they are true.
namespace bitumen {

const char* simulation_version();

/// For each event, a digest of the event as it was built, the solid faces near it, the simulation's version and
/// `fleet`, which is a `fleet_digest`. Of the sectors in `folder`, it reads those near an event.
std::vector<std::string> medal_keys(const std::vector<CrashEvent>& events, const Asset& level,
                                    const std::filesystem::path& folder, std::span<const SectorEntry> sectors,
                                    const std::string& fleet);

/// Rewrites the `junctions.json` that lies beside `glb`, so that each event has the medals and delay, or the fault, of
/// the record whose key holds, or else none. Returns those records. The caller holds the folder's lock.
std::vector<MedalRecord> apply_records(const std::filesystem::path& glb, std::span<const SectorEntry> sectors,
                                       const std::vector<MedalRecord>& records, const std::string& fleet);

/// The same, with the records that `folder` holds, if it has any. Returns a warning for each event that is dropped.
std::vector<std::string> carry_medals(const std::filesystem::path& folder, const std::filesystem::path& glb,
                                      std::span<const SectorEntry> sectors);

}  // namespace bitumen
