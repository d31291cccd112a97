#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/cells/design.hpp"
#include "pipeline/level/stages.hpp"
#include "pipeline/osm/faults.hpp"

namespace bitumen {

/// What a build made, and what it met on the way.
struct BuildReport {
  std::string id;
  std::filesystem::path folder;
  double street_metres = 0;
  size_t buildings = 0;
  CellCount destructible;
  size_t triangles = 0;
  std::uintmax_t glb_bytes = 0;
  size_t sectors = 0;
  size_t sectors_built = 0;  ///< the rest were done by an earlier build
  size_t tiles_meshed = 0;   ///< and not taken from a cache; those of sectors do not count
  std::string gameplay;      ///< one line on what there is to play
  Faults faults;             ///< by kind and then by id, each once
  std::vector<std::string> warnings;
  std::vector<StageTime> stages;
  double seconds = 0;
};

/// Throws `DataError` if there is any warning, as `--strict` asks.
void refuse_warnings(const BuildReport& report);

/// A few lines for a person.
std::string summary_of(const BuildReport& report);
std::string timings_of(const BuildReport& report);
/// One line of JSON, with every fault.
std::string to_json(const BuildReport& report);

}  // namespace bitumen
