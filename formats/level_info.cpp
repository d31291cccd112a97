#include "formats/level_info.hpp"

#include <fmt/core.h>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <nlohmann/json.hpp>

#include "formats/asset.hpp"
#include "formats/credit.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"

namespace bitumen {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr int kFormat = 1;
constexpr size_t kMostBytes = 16 << 20;

OrderedJson json_of(const SectorEntry& sector) {
  OrderedJson json = {{"file", sector.file}};
  if (const std::optional<Extent>& extent = sector.extent) {
    json["min"] = {extent->low.x, extent->low.y, extent->low.z};
    json["max"] = {extent->high.x, extent->high.y, extent->high.z};
  }
  if (sector.has_cells) json["cells"] = true;
  return json;
}

std::vector<SectorEntry> sectors_of(const OrderedJson& level, const std::filesystem::path& path) {
  const auto point = [](const OrderedJson& json) {
    return glm::dvec3(double(json.at(0)), double(json.at(1)), double(json.at(2)));
  };
  std::vector<SectorEntry> sectors;
  for (const OrderedJson& json : level.value("sectors", OrderedJson::array())) {
    SectorEntry& sector =
        sectors.emplace_back(SectorEntry{.file = json.at("file"), .has_cells = json.value("cells", false)});
    const std::filesystem::path file = std::filesystem::path(sector.file).lexically_normal();
    if (file.empty() || file.is_absolute() || *file.begin() == "..") {
      throw DataError(fmt::format("{}: the sector '{}' is not in the level's folder", path.string(), sector.file));
    }
    if (!json.contains("min") && !json.contains("max")) continue;
    const Extent extent{point(json.at("min")), point(json.at("max"))};
    const glm::dvec3 farthest(kFarthestPoint);
    if (any(greaterThan(extent.low, extent.high)) || any(greaterThan(max(-extent.low, extent.high), farthest))) {
      throw DataError(fmt::format("{}: the min and max of '{}' are no box in a level", path.string(), sector.file));
    }
    sector.extent = extent;
  }
  return sectors;
}

}  // namespace

std::string to_json(const LevelInfo& info) {
  OrderedJson json = {{"format", kFormat},
                      {"generator", kGenerator},
                      {"id", info.id},
                      {"name", info.name},
                      {"origin", {{"lat", info.origin.lat}, {"lon", info.origin.lon}}},
                      {"bounds", {info.bounds.west, info.bounds.south, info.bounds.east, info.bounds.north}},
                      {"traffic_side", info.drives_on_left ? "left" : "right"},
                      {"credit", info.credit},
                      {"files", info.files}};
  for (const SectorEntry& sector : info.sectors) json["sectors"].push_back(json_of(sector));
  return json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

LevelInfo read_level_info(const std::filesystem::path& path) {
  try {
    const OrderedJson json = OrderedJson::parse(read_file(path, kMostBytes));
    if (json.at("format") != kFormat) throw DataError(fmt::format("{}: not format {}", path.string(), kFormat));
    const OrderedJson& origin = json.at("origin");
    const OrderedJson& bounds = json.at("bounds");
    return {.id = json.value("id", ""),
            .name = json.value("name", ""),
            .origin = {origin.at("lon"), origin.at("lat")},
            .bounds = {bounds.at(0), bounds.at(1), bounds.at(2), bounds.at(3)},
            .drives_on_left = json.value("traffic_side", "") == "left",
            .credit = json.value("credit", ""),
            .files = json.value("files", std::vector<std::string>()),
            .sectors = sectors_of(json, path)};
  } catch (const OrderedJson::exception& error) {
    throw DataError(fmt::format("{}: not a level's description: {}", path.string(), error.what()));
  }
}

}  // namespace bitumen
