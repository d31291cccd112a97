#include "pipeline/spec/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "formats/error.hpp"
#include "formats/spelling.hpp"
#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCacheFolder = "osm_cache";
constexpr std::string_view kCarsFolder = "cars";
constexpr std::string_view kSpecExtension = ".toml";
constexpr std::array<std::string_view, 6> kExtractExtensions = {".osm.pbf", ".pbf",     ".osm",
                                                                ".osm.gz",  ".osm.bz2", ".json"};

bool in_project() { return fs::is_directory(kSpecsFolder); }

/// The build tree keeps `share` beside the program, and an installation keeps it beside `bin`.
fs::path bundled_specs() {
  const fs::path program_folder = fs::read_symlink("/proc/self/exe").parent_path();
  const fs::path specs = fs::path("share/bitumen") / kSpecsFolder;
  return (fs::exists(program_folder / specs) ? program_folder : program_folder.parent_path()) / specs;
}

std::vector<fs::path> spec_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  if (!fs::is_directory(folder)) return files;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (file.extension() == kSpecExtension && is_level_id(file.stem().string())) files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

fs::path spec_file_of(const std::string& id) {
  std::vector<std::string> ids;
  for (const fs::path& folder : {fs::path(kSpecsFolder), bundled_specs()}) {
    for (const fs::path& file : spec_files_in(folder)) {
      if (file.stem() == id) return file;
      ids.push_back(file.stem());
    }
  }
  const std::vector<std::string> nearest = nearest_spellings(id, ids, 1);
  throw DataError(fmt::format("{}: no such level or file{}", id,
                              nearest.empty() ? "" : fmt::format("; the nearest level is {}", nearest.front())));
}

std::optional<fs::path> from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value != '\0' ? std::optional<fs::path>(value) : std::nullopt;
}

std::optional<fs::path> newest_extract_in(const fs::path& folder, const std::string& id) {
  std::optional<fs::path> newest;
  for (const std::string_view extension : kExtractExtensions) {
    const fs::path file = folder / (id + std::string(extension));
    if (fs::exists(file) && (!newest || fs::last_write_time(file) > fs::last_write_time(*newest))) newest = file;
  }
  return newest;
}

}  // namespace

bool is_level_id(std::string_view text) {
  const auto allowed = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-' || c > 127; };
  return !text.empty() && text.front() != '-' && std::ranges::all_of(text, allowed);
}

std::vector<fs::path> all_spec_files() {
  return spec_files_in(in_project() ? fs::path(kSpecsFolder) : bundled_specs());
}

std::vector<fs::path> project_car_files() { return spec_files_in(fs::path(kSpecsFolder) / kCarsFolder); }
std::vector<fs::path> bundled_car_files() { return spec_files_in(bundled_specs() / kCarsFolder); }

Spec find_spec(const std::string& source) {
  if (in_lower_case(fs::path(source).extension()) == kSpecExtension) return read_spec(source);
  if (is_level_id(source) && !fs::is_regular_file(source)) return read_spec(spec_file_of(source));
  return spec_of_extract(source);
}

fs::path cache_folder() {
  if (const auto chosen = from_environment("OSM_CACHE")) return *chosen;
  if (in_project()) return kCacheFolder;
  if (const auto caches = from_environment("XDG_CACHE_HOME")) return *caches / "bitumen";
  if (const auto home = from_environment("HOME")) return *home / ".cache/bitumen";
  return kCacheFolder;
}

fs::path terrain_cache_folder() { return cache_folder() / "terrarium"; }

fs::path find_extract(const Spec& spec) {
  if (!spec.extract.empty()) return spec.extract;
  for (const fs::path& folder : {cache_folder(), (spec.file.parent_path() / ".." / kCacheFolder).lexically_normal()}) {
    if (const auto extract = newest_extract_in(folder, spec.id)) return *extract;
  }
  throw NoExtract(fmt::format("{}: no extract in {}; run `bitumen fetch {}`, or put one there as {}.osm.pbf",
                              spec.file.string(), cache_folder().string(), spec.id, spec.id));
}

}  // namespace bitumen
