#include "formats/level_info.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "formats/credit.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"

namespace bitumen {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;
constexpr size_t kMostBytes = 16 << 20;

}  // namespace

std::string to_json(const LevelInfo& info) {
  const Json json = {{"format", kFormat},
                     {"generator", kGenerator},
                     {"id", info.id},
                     {"name", info.name},
                     {"origin", {{"lat", info.origin.lat}, {"lon", info.origin.lon}}},
                     {"bounds", {info.bounds.west, info.bounds.south, info.bounds.east, info.bounds.north}},
                     {"traffic_side", info.drives_on_left ? "left" : "right"},
                     {"credit", info.credit},
                     {"files", info.files}};
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

LevelInfo read_level_info(const std::filesystem::path& path) {
  try {
    const Json json = Json::parse(read_file(path, kMostBytes));
    if (json.at("format") != kFormat) throw DataError(fmt::format("{}: not format {}", path.string(), kFormat));
    const Json& origin = json.at("origin");
    const Json& bounds = json.at("bounds");
    return {.id = json.value("id", ""),
            .name = json.value("name", ""),
            .origin = {origin.at("lon"), origin.at("lat")},
            .bounds = {bounds.at(0), bounds.at(1), bounds.at(2), bounds.at(3)},
            .drives_on_left = json.value("traffic_side", "") == "left",
            .credit = json.value("credit", ""),
            .files = json.value("files", std::vector<std::string>())};
  } catch (const Json::exception& error) {
    throw DataError(fmt::format("{}: not a level's description: {}", path.string(), error.what()));
  }
}

}  // namespace bitumen
