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
  std::optional<Medals> medals;
  std::string fault;  ///< why it has no medals
};

struct MedalStore {
  std::filesystem::path cars;  ///< the folder of the fleet that played, from the level's folder
  std::vector<MedalRecord> records;
};

std::string to_json(const MedalStore& store);
MedalStore read_medals(const std::filesystem::path& path);

}  // namespace bitumen
