#include "pipeline/spec/landmark_keys.hpp"

#include "pipeline/spec/common_keys.hpp"

namespace bitumen {
namespace {

constexpr size_t kMostLandmarks = 64;
constexpr double kLowestBuiltIn = 10;
constexpr double kTallestBuiltIn = 200;
constexpr double kLowestModel = 0.1;
constexpr double kTallestModel = 900;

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

std::vector<Landmark> read_landmarks(const TomlValue& tables, const std::filesystem::path& folder) {
  std::vector<Landmark> landmarks;
  for (const TomlValue& table : tables.list(0, kMostLandmarks)) landmarks.push_back(read_landmark(table, folder));
  return landmarks;
}

}  // namespace bitumen
