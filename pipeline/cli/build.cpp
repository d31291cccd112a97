#include <fmt/format.h>

#include <algorithm>

#include "formats/error.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/watch.hpp"
#include "pipeline/level/batch.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "pipeline/spec/catalogue.hpp"
#include "pipeline/spec/sector_size.hpp"
#include "pipeline/spec/styles.hpp"

namespace bitumen {
namespace {

constexpr std::string_view kLevelsFolder = "out/levels";

bool asks_for_sectors(const BuildArguments& arguments) {
  return arguments.sectored || arguments.sector_metres || arguments.slurm;
}

/// With `--all`, each option goes to the levels that it suits.
void override_track(Spec& spec, const BuildArguments& arguments) {
  if (!spec.track) {
    if (arguments.all || !(arguments.laps || arguments.pace || arguments.coins)) return;
    throw UsageError(fmt::format("{} is not a track, so it takes no --laps, --speed or --coins", spec.id));
  }
  if (!arguments.all && (arguments.bounds || !arguments.terrain.empty() || asks_for_sectors(arguments))) {
    throw UsageError(fmt::format("{} is a track, so it takes no --bbox, --terrain or sectors", spec.id));
  }
  tracks::Setting& setting = spec.track->setting;
  setting = {arguments.laps.value_or(setting.laps), arguments.pace.value_or(setting.pace)};
  spec.track->coins = arguments.coins.value_or(spec.track->coins);
}

/// The command line outranks the spec.
Spec overridden(Spec spec, const BuildArguments& arguments) {
  override_track(spec, arguments);
  if (arguments.bounds) spec.bounds = arguments.bounds;
  if (arguments.traffic_side) spec.traffic_side = arguments.traffic_side;
  if (!arguments.style.empty()) {
    const std::filesystem::path folder = std::filesystem::path(arguments.style).has_extension() ? "" : kSpecsFolder;
    spec.style = find_style(arguments.style, folder);
    spec.style_file = style_file(arguments.style, folder);
  }
  if (!arguments.textures.empty()) spec.textures = arguments.textures;
  if (asks_for_sectors(arguments))
    spec.sector_metres = arguments.sector_metres.value_or(spec.sector_metres.value_or(kUsualSector));
  if (arguments.detail) spec.detail = *arguments.detail;
  if (!arguments.terrain.empty()) {
    spec.terrain.source = arguments.terrain;
    spec.fetch_terrain = false;
  }
  return spec;
}

CompileOptions options_of(const BuildArguments& arguments, const std::filesystem::path& by_default,
                          ProgressLine& line) {
  return {.folder = arguments.output.empty() ? by_default : arguments.output,
          .strict = arguments.strict,
          .progress = std::bind_front(&ProgressLine::show, &line),
          .slurm = arguments.slurm};
}

BuildReport compile_with_progress(const Spec& spec, const BuildArguments& arguments, BuildCache* cache) {
  ProgressLine line;
  CompileOptions options = options_of(arguments, std::filesystem::path(kLevelsFolder) / spec.id, line);
  options.cache = cache;
  return compile_level(spec, options);
}

void print_report(const BuildReport& report, const BuildArguments& arguments) {
  for (const std::string& warning : report.warnings) print_warning(warning);
  if (arguments.json) {
    fmt::print("{}\n", to_json(report));
  } else {
    fmt::print("{}{}", summary_of(report), arguments.timings ? timings_of(report) : "");
  }
}

ExitStatus build_one(const BuildArguments& arguments) {
  if (arguments.fetch) fetch_missing(find_spec(arguments.source), arguments.fetch_settings, stderr);
  const auto read = [&] { return overridden(find_spec(arguments.source), arguments); };
  const auto build = [&](const Spec& spec, BuildCache* cache) {
    print_report(compile_with_progress(spec, arguments, cache), arguments);
  };
  if (arguments.watch) watch(read, build);
  build(read(), nullptr);
  return ExitStatus::Done;
}

std::vector<BatchEntry> compile_all_with_progress(const BuildArguments& arguments) {
  ProgressLine line;
  return compile_all(
      all_spec_files(), [&](Spec spec) { return overridden(std::move(spec), arguments); },
      options_of(arguments, kLevelsFolder, line));
}

ExitStatus build_all(const BuildArguments& arguments) {
  const ExitStatus fetched = arguments.fetch ? fetch_all_missing(arguments.fetch_settings, stderr) : ExitStatus::Done;
  const std::vector<BatchEntry> entries = compile_all_with_progress(arguments);
  for (const BatchEntry& entry : entries) {
    for (const std::string& warning : entry.report.warnings) print_warning(entry.report.id + ": " + warning);
    if (entry.outcome == Outcome::Failed) print_error(entry.reason);
  }
  fmt::print("{}", arguments.json ? to_json(entries) + '\n' : table_of(entries, arguments.timings));
  return std::ranges::count(entries, Outcome::Failed, &BatchEntry::outcome) > 0 ? ExitStatus::Failed : fetched;
}

}  // namespace

ExitStatus run_build(const BuildArguments& arguments) {
  if (arguments.source.empty() && !arguments.all) {
    throw UsageError("build needs a level's id, a spec file, an OSM extract or --all; see --help");
  }
  ExitStatus status = ExitStatus::Done;
  with_threads(arguments.threads, [&] { status = arguments.all ? build_all(arguments) : build_one(arguments); });
  return status;
}

}  // namespace bitumen
