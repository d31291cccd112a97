#pragma once

#include "pipeline/landmarks/landmark.hpp"
#include "pipeline/spec/toml_value.hpp"

namespace bitumen {

/// A spec's `[[landmark]]` tables. Paths are taken from `folder`.
std::vector<Landmark> read_landmarks(const TomlValue& tables, const std::filesystem::path& folder);

}  // namespace bitumen
