#pragma once

#include "pipeline/landmarks/landmark.hpp"
#include "pipeline/spec/toml_value.hpp"

namespace bitumen {

/// The keys `osm`, `tag`, `name` and `name_starts` of a table, of which it needs one.
std::vector<Selector> read_selectors(const TomlValue& table);

/// Degrees clockwise from north, as a unit vector.
Vec2 read_bearing(const TomlValue& degrees);

/// A spec's `[[landmark]]` tables. Paths are taken from `folder`.
std::vector<Landmark> read_landmarks(const TomlValue& tables, const std::filesystem::path& folder);

}  // namespace bitumen
