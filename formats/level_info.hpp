#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/geo.hpp"

namespace bitumen {

inline constexpr std::string_view kLevelGlbFile = "level.glb";
inline constexpr std::string_view kLevelInfoFile = "level.json";
inline constexpr std::string_view kMapFile = "map.png";
inline constexpr std::string_view kGodotSceneFile = "level.tscn";

/// The content of `level.json`.
struct LevelInfo {
  std::string id;
  std::string name;
  LonLat origin;
  GeoBounds bounds;
  bool drives_on_left = false;
  std::string credit;
  std::vector<std::string> files;  ///< those that the build wrote, which the next build may replace
};

std::string to_json(const LevelInfo& info);
LevelInfo read_level_info(const std::filesystem::path& path);

}  // namespace bitumen
