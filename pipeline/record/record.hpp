#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace bitumen {

using Fact = std::variant<double, std::string>;

/// Enough about a level to say how another build of it differs, by names such as "material asphalt: triangles".
using Facts = std::map<std::string, Fact>;

/// By level id, or by "cars/" and a car's id.
using Record = std::map<std::string, Facts>;

std::string to_json(const Record& record);
Record read_record(const std::filesystem::path& path);

/// A line for each fact that came, went or changed.
std::vector<std::string> changes_between(const Facts& before, const Facts& after);

}  // namespace bitumen
