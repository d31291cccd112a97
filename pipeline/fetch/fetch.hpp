#pragma once

#include <filesystem>

#include "formats/geo.hpp"
#include "pipeline/fetch/http.hpp"

/// Downloads. Each throws `DataError`, naming the server and the cause, and then leaves what was on disk as it was.
namespace bitumen {

enum class OsmSource : std::uint8_t { Overpass, Api };

struct FetchSettings {
  OsmSource source = OsmSource::Overpass;
  std::string endpoint;
  std::string terrain_endpoint;
  HttpSettings http;
};

/// Writes the map data of a box as a PBF file with that box and the data's date, and no contributor's name.
void fetch_extract(const GeoBounds& bounds, const std::filesystem::path& file, const FetchSettings& settings);

/// Adds the Terrarium tiles of a box that a folder lacks, and returns how many that was.
size_t fetch_terrain(const GeoBounds& bounds, const std::filesystem::path& folder, const FetchSettings& settings);

}  // namespace bitumen
