#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/error.hpp"
#include "pipeline/spec/spec.hpp"

/// Where specs and extracts are found. A project is a folder that has a `specs` folder.
namespace bitumen {

inline constexpr std::string_view kSpecsFolder = "specs";

struct NoExtract : DataError {
  using DataError::DataError;
};

/// Letters, digits, `_` and `-`, so that it is safe as a file name.
bool is_level_id(std::string_view text);

/// The level specs of the project in the current folder, or the bundled ones outside a project, sorted.
std::vector<std::filesystem::path> all_spec_files();

/// The car specs in `specs/cars`, sorted.
std::vector<std::filesystem::path> project_car_files();
std::vector<std::filesystem::path> bundled_car_files();

/// `source` is a level's id, a spec file or an extract. An id is sought in the project and then in the bundle.
Spec find_spec(const std::string& source);

/// `$OSM_CACHE`, else the project's `osm_cache`, else the user's cache folder.
std::filesystem::path cache_folder();

/// Downloaded Terrarium tiles, which all levels share.
std::filesystem::path terrain_cache_folder();

/// The extract that the spec names, else the newest under its id in the cache, else the one that ships beside it.
/// Throws `NoExtract` if there is none.
std::filesystem::path find_extract(const Spec& spec);

}  // namespace bitumen
