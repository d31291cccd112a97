#include "pipeline/osm/ids.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace bitumen {
namespace {

constexpr std::array<std::string_view, 3> kTypeNames = {"node", "way", "relation"};

}  // namespace

std::optional<OsmType> type_named(std::string_view name) {
  const auto* found = std::ranges::find(kTypeNames, name);
  return found == kTypeNames.end() ? std::nullopt : std::optional(static_cast<OsmType>(found - kTypeNames.begin()));
}

std::string path_of(OsmId id) { return fmt::format("{}/{}", kTypeNames[static_cast<size_t>(id.type)], id.number); }

std::optional<OsmId> id_from_path(std::string_view path) {
  const size_t slash = path.find('/');
  const std::optional<OsmType> type = type_named(path.substr(0, slash));
  if (!type || slash == std::string_view::npos) return std::nullopt;
  OsmId id{*type};
  const auto [end, error] = std::from_chars(path.begin() + slash + 1, path.end(), id.number);
  return error == std::errc() && end == path.end() ? std::optional(id) : std::nullopt;
}

}  // namespace bitumen
