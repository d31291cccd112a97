#pragma once

#include "formats/junctions.hpp"

namespace bitumen {

/// In a level's folder. `tune` writes it, and a build only reads it.
inline constexpr std::string_view kMedalsFile = "medals.json";

/// What playing an event found.
struct MedalRecord {
  std::string id;
  std::string key;  ///< a digest of all that the result depends on
  double delay = 0;
  Medals medals;
};

std::string to_json(const std::vector<MedalRecord>& records);
std::vector<MedalRecord> read_medals(const std::filesystem::path& path);

}  // namespace bitumen
