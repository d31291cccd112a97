#include "pipeline/spec/landmark_keys.hpp"

#include <glm/trigonometric.hpp>

#include "pipeline/osm/ids.hpp"
#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

constexpr size_t kMostLandmarks = 64;
constexpr double kLowestBuiltIn = 10;
constexpr double kTallestBuiltIn = 200;
constexpr double kLowestModel = 0.1;
constexpr double kTallestModel = 900;
constexpr double kFullTurn = 360;

Selector read_id(const TomlValue& value) {
  const std::string text = clean_text(value.text());
  const std::optional<OsmId> id = id_from_path(text);
  if (!id) value.reject(R"(must be as in "node/123", "way/123" or "relation/123")");
  return {.by = Selector::By::Id, .text = text, .id = *id};
}

Selector read_tag(const TomlValue& value) {
  const std::string text = value.text();
  const size_t equals = std::min(text.find('='), text.size());
  Selector selector{.by = Selector::By::Tag,
                    .text = clean_text(text.substr(std::min(equals + 1, text.size()))),
                    .key = clean_text(text.substr(0, equals))};
  if (selector.key.empty() || selector.text.empty()) value.reject(R"(must be as in "attraction=big_wheel")");
  return selector;
}

Selector read_name(const TomlValue& value, Selector::By by) {
  Selector selector{.by = by, .text = clean_text(value.text())};
  if (selector.text.empty()) value.reject("must not be empty");
  return selector;
}

Landmark read_landmark(const TomlValue& table, const std::filesystem::path& folder) {
  table.allow_keys({"kind", "osm", "tag", "name", "name_starts", "height", "facing", "replace", "file"});
  Landmark landmark{table.at("kind").choice<LandmarkKind>(kLandmarkNames), read_selectors(table)};
  const bool model = landmark.kind == LandmarkKind::Model;
  const bool stands_alone = model || landmark.kind == LandmarkKind::Wheel;
  const auto key = [&](std::string_view name, bool applies) {
    auto value = table.find(name);
    if (value && !applies) value->reject("does not go with this kind of landmark");
    return value;
  };
  if (const auto height = key("height", stands_alone || landmark.kind == LandmarkKind::Truss))
    landmark.height =
        model ? height->number(kLowestModel, kTallestModel) : height->number(kLowestBuiltIn, kTallestBuiltIn);
  if (const auto facing = key("facing", stands_alone)) landmark.facing = read_bearing(*facing);
  if (const auto replace = key("replace", stands_alone)) landmark.replaces = replace->flag();
  if (key("file", model) || model) landmark.file = folder / table.at("file").text();
  return landmark;
}

}  // namespace

std::vector<Selector> read_selectors(const TomlValue& table) {
  std::vector<Selector> selectors;
  if (const auto id = table.find("osm")) selectors.push_back(read_id(*id));
  if (const auto tag = table.find("tag")) selectors.push_back(read_tag(*tag));
  if (const auto name = table.find("name")) selectors.push_back(read_name(*name, Selector::By::Name));
  if (const auto start = table.find("name_starts")) selectors.push_back(read_name(*start, Selector::By::NameStart));
  if (selectors.empty()) table.reject("needs one of the keys `name`, `name_starts`, `tag` and `osm`");
  return selectors;
}

Vec2 read_bearing(const TomlValue& degrees) {
  const double bearing = glm::radians(degrees.number(0, kFullTurn));
  return {std::sin(bearing), std::cos(bearing)};
}

std::vector<Landmark> read_landmarks(const TomlValue& tables, const std::filesystem::path& folder) {
  std::vector<Landmark> landmarks;
  for (const TomlValue& table : tables.list(0, kMostLandmarks)) landmarks.push_back(read_landmark(table, folder));
  return landmarks;
}

}  // namespace bitumen
