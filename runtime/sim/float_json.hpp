#pragma once

#include <nlohmann/json.hpp>

namespace bitumen::sim {

/// Writes each `float` with the fewest digits that read back as the same one.
using FloatJson = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

}  // namespace bitumen::sim
