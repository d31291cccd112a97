#pragma once

#include "formats/asset.hpp"
#include "formats/medal_store.hpp"

/// Keeps measured medals from one build to the next, for as long as they are true.
namespace bitumen {

const char* simulation_version();

/// For each event, a digest of the event as it was built, the solid faces near it and the simulation's version.
std::vector<std::string> medal_keys(const std::vector<CrashEvent>& events, const Asset& level);

/// Rewrites the `junctions.json` that lies beside `glb`, so that each event has the medals and delay of the record
/// whose key holds, or else none. Returns how many have medals. The caller holds the folder's lock.
size_t award_medals(const std::filesystem::path& glb, const std::vector<MedalRecord>& records);

/// The same, with the records that `folder` holds, if it has any.
void carry_medals(const std::filesystem::path& folder, const std::filesystem::path& glb);

}  // namespace bitumen
