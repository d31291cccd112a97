#pragma once

#include <filesystem>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/geo.hpp"

namespace bitumen {

inline constexpr std::string_view kLevelGlbFile = "level.glb";
inline constexpr std::string_view kLevelInfoFile = "level.json";
inline constexpr std::string_view kMapFile = "map.png";
inline constexpr std::string_view kGodotSceneFile = "level.tscn";
inline constexpr std::string_view kSectorsFolder = "sectors";

/// A box in the frame of the GLB.
struct Extent {
  glm::dvec3 low{0};
  glm::dvec3 high{0};
};

/// One of the files that hold a sectored level's geometry.
struct SectorEntry {
  std::string file;              ///< from the level's folder
  std::optional<Extent> extent;  ///< round all that it holds
  bool has_cells = false;        ///< of destructible buildings
};

/// The content of `level.json`.
struct LevelInfo {
  std::string id;
  std::string name;
  LonLat origin;
  GeoBounds bounds;
  bool drives_on_left = false;
  std::string credit;
  std::vector<std::string> files;  ///< those that the build wrote, which the next build may replace
  std::vector<SectorEntry> sectors;
};

std::string to_json(const LevelInfo& info);
LevelInfo read_level_info(const std::filesystem::path& path);

}  // namespace bitumen
