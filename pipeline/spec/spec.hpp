#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "pipeline/cells/design.hpp"
#include "pipeline/gameplay/wishes.hpp"
#include "pipeline/landmarks/landmark.hpp"
#include "pipeline/layout/layout.hpp"
#include "pipeline/osm/features.hpp"
#include "pipeline/style/city_style.hpp"
#include "pipeline/terrain/load.hpp"
#include "pipeline/tracks/design.hpp"

namespace bitumen {

inline constexpr std::array<std::string_view, 2> kTrafficSideNames = {"left", "right"};

/// What an author asks of a level.
struct Spec {
  std::string id;
  std::string name;
  std::filesystem::path file;     ///< empty for a level that is built from a bare extract
  std::filesystem::path extract;  ///< empty for the one in the cache
  std::optional<GeoBounds> bounds;
  std::optional<TrafficSide> traffic_side;
  Wishes wishes;
  std::vector<Landmark> landmarks;
  Destructibles destructibles;
  std::optional<CityStyle> style;    ///< empty for that of the region
  std::filesystem::path style_file;  ///< where that style is, or would be if the author had their own
  std::optional<int> sector_metres;  ///< empty for a level in one file
  Detail detail = Detail::High;
  std::filesystem::path textures;  ///< a folder of the author's own; empty for none
  std::optional<Layout> layout;    ///< in place of an extract
  TerrainOptions terrain;
  bool fetch_terrain = false;           ///< the terrain's source is the cache, which `fetch` fills
  std::optional<tracks::Design> track;  ///< in place of a town
};

/// The level's id is the name of the file. Paths in the file are taken from its folder.
Spec read_spec(const std::filesystem::path& file);

/// The spec of a level that has only an extract.
Spec spec_of_extract(const std::filesystem::path& extract);

/// The text of a new spec, with every other key as a comment.
std::string starter_spec(std::string_view id, const GeoBounds& bounds);

}  // namespace bitumen
