#include <fmt/core.h>

#include "formats/error.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/spec/catalogue.hpp"

namespace bitumen {
namespace {

constexpr std::string_view kOverpass = "https://overpass-api.de/api/interpreter";
constexpr std::string_view kOsmApi = "https://api.openstreetmap.org/api/0.6/map";
constexpr std::string_view kTerrarium = "https://s3.amazonaws.com/elevation-tiles-prod/terrarium";

/// The settings with the public servers for endpoints that were not given, and progress shown on `line`.
FetchSettings completed(FetchSettings settings, const std::string& id, ProgressLine& line) {
  if (settings.endpoint.empty()) settings.endpoint = settings.source == OsmSource::Api ? kOsmApi : kOverpass;
  if (settings.terrain_endpoint.empty()) settings.terrain_endpoint = kTerrarium;
  settings.http.progress = [&line, id](size_t done, size_t total) {
    line.show(fmt::format("{}: {:.1f} MB", id, static_cast<double>(done) / HttpSettings::kMegabyte), done, total);
  };
  settings.http.wait = [id, sleep = settings.http.wait](std::string_view why, std::chrono::seconds time) {
    print_warning(fmt::format("{}: {}; trying again in {} s", id, why, time.count()));
    sleep(why, time);
  };
  return settings;
}

bool lacks_extract(const Spec& spec) {
  try {
    find_extract(spec);
    return false;
  } catch (const NoExtract&) {
    return true;
  }
}

/// Downloads a level's extract if `extract` is set, and the terrain that it lacks. Says what it saved, in lines.
std::string download(const Spec& spec, const GeoBounds& bounds, bool extract, const FetchSettings& given) {
  ProgressLine line;
  const FetchSettings settings = completed(given, spec.id, line);
  std::string saved;
  try {
    if (extract) {
      const std::filesystem::path file = cache_folder() / (spec.id + ".osm.pbf");
      fetch_extract(bounds, file, settings);
      saved += fmt::format("{}: saved {}\n", spec.id, file.string());
    }
    if (const size_t tiles = spec.fetch_terrain ? fetch_terrain(bounds, terrain_cache_folder(), settings) : 0) {
      saved += fmt::format("{}: saved {} terrain tile(s) in {}\n", spec.id, tiles, terrain_cache_folder().string());
    }
  } catch (const std::exception& error) {
    throw DataError(fmt::format("{}: {}", spec.id, message_of(error)));
  }
  return saved;
}

ExitStatus fetch_one(const std::string& source, const FetchSettings& settings) {
  const Spec spec = find_spec(source);
  if (!spec.bounds) throw DataError(fmt::format("{}: has no bbox, so there is nothing to download", source));
  if (!spec.extract.empty() && !spec.fetch_terrain) {
    throw DataError(
        fmt::format("{}: is built from {}, so there is nothing to download", source, spec.extract.string()));
  }
  fmt::print("{}", download(spec, *spec.bounds, spec.extract.empty(), settings));
  return ExitStatus::Done;
}

}  // namespace

void fetch_missing(const Spec& spec, const FetchSettings& settings, std::FILE* report) {
  if (spec.bounds) fmt::print(report, "{}", download(spec, *spec.bounds, lacks_extract(spec), settings));
}

ExitStatus fetch_all_missing(const FetchSettings& settings, std::FILE* report) {
  ExitStatus status = ExitStatus::Done;
  // One at a time: Overpass allows no parallel requests.
  for (const std::filesystem::path& file : all_spec_files()) {
    try {
      fetch_missing(read_spec(file), settings, report);
    } catch (const DataError& error) {
      print_error(error.what());
      status = ExitStatus::Failed;
    }
  }
  return status;
}

ExitStatus run_fetch(const FetchArguments& arguments) {
  if (arguments.all) return fetch_all_missing(arguments.settings, stdout);
  if (arguments.source.empty()) throw UsageError("fetch needs a level's id, a spec file or --all; see --help");
  return fetch_one(arguments.source, arguments.settings);
}

}  // namespace bitumen
