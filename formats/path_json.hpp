#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/path.hpp"

/// What the readers of `junctions.json`, `lanes.json` and `battle.json` share.
namespace bitumen {

inline constexpr int kRoutesFormat = 1;

inline glm::dvec3 point_from(const nlohmann::json& json) {
  return {json.at(0).get<double>(), json.at(1).get<double>(), json.at(2).get<double>()};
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
auto read_routes(const std::filesystem::path& file, Convert&& convert) {
  constexpr size_t kMostBytes = size_t{1} << 30U;
  const std::string text = read_file(file, kMostBytes);
  const auto in_file = [&](const std::exception& error) {
    return DataError(fmt::format("{}: {}", file.string(), error.what()));
  };
  try {
    const nlohmann::json json = nlohmann::json::parse(text);
    if (json.at("format") != kRoutesFormat) throw DataError(fmt::format("not format {}", kRoutesFormat));
    return convert(json);
  } catch (const nlohmann::json::exception& error) {
    throw in_file(error);
  } catch (const DataError& error) {
    throw in_file(error);
  }
}

}  // namespace bitumen
