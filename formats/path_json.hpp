#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "formats/asset.hpp"
#include "formats/json_values.hpp"
#include "formats/path.hpp"

/// What the readers and writers of a level's junctions, lanes, battle, ride and medals share.
namespace bitumen {

inline constexpr int kRoutesFormat = 1;

/// What `append_json` adds.
template <class Value>
std::string rounded_json(const Value& value) {
  std::string text;
  append_json(text, value);
  return text;
}

template <class Items, class Write>
std::string joined(const Items& items, std::string_view separator, const Write& write) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : separator).append(write(item));
  return text;
}

inline glm::dvec3 point_from(const nlohmann::json& json) {
  const glm::dvec3 point{json.at(0).get<double>(), json.at(1).get<double>(), json.at(2).get<double>()};
  if (any(greaterThan(abs(point), glm::dvec3(kFarthestPoint)))) throw DataError("a point is too far from the origin");
  return point;
}

inline Path path_from(const nlohmann::json& json) {
  Path path;
  path.reserve(json.size());
  for (const nlohmann::json& point : json) path.push_back(point_from(point));
  if (path.size() < 2) throw DataError("a path has fewer than two points");
  return path;
}

/// Returns `convert(document)`. Anything wrong with the file becomes a `DataError` that names it.
template <class Convert>
auto read_routes(const std::filesystem::path& file, const Convert& convert) {
  constexpr size_t kMostBytes = size_t{1} << 30U;
  return read_json_file<nlohmann::json>(file, kMostBytes, [&](const nlohmann::json& json) {
    if (json.at("format") != kRoutesFormat) throw DataError(fmt::format("not format {}", kRoutesFormat));
    return convert(json);
  });
}

}  // namespace bitumen
