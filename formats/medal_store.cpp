#include "formats/medal_store.hpp"

#include "formats/path_json.hpp"

namespace bitumen {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Medals, bronze, silver, gold)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MedalRecord, id, key, delay, medals)

std::string to_json(const std::vector<MedalRecord>& records) {
  return nlohmann::json{{"format", kRoutesFormat}, {"events", records}}.dump(1) + '\n';
}

std::vector<MedalRecord> read_medals(const std::filesystem::path& path) {
  try {
    return read_routes(path,
                       [](const nlohmann::json& json) { return json.at("events").get<std::vector<MedalRecord>>(); });
  } catch (const DataError& error) {
    throw DataError(fmt::format("{}; delete it, or run `bitumen tune` again", error.what()));
  }
}

}  // namespace bitumen
