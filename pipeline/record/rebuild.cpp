#include "pipeline/record/rebuild.hpp"

#include <fmt/core.h>

#include "formats/process.hpp"
#include "formats/scratch_folder.hpp"
#include "pipeline/cars/fleet.hpp"
#include "pipeline/level/compile.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "pipeline/record/facts.hpp"
#include "pipeline/spec/catalogue.hpp"

namespace bitumen {
namespace {

namespace fs = std::filesystem;

/// False too where there is no git, or no repository.
bool git_ignores(const fs::path& path) { return run_process({"git", "check-ignore", "--quiet", "--", path}) == 0; }

bool is_committed(const fs::path& input) {
  const fs::path within = fs::proximate(input);
  return *within.begin() != ".." && !git_ignores(within);
}

std::map<std::string, fs::path> inputs_of(const Spec& spec) {
  std::map<std::string, fs::path> inputs = {{"input spec", spec.file}};
  if (!spec.layout && !spec.track) inputs["input extract"] = find_extract(spec);
  if (!spec.terrain.source.empty()) inputs["input terrain"] = spec.terrain.source;
  return inputs;
}

Rebuild rebuild(const fs::path& spec_file) {
  const std::string id = spec_file.stem();
  try {
    const Spec spec = read_spec(spec_file);
    const std::map<std::string, fs::path> inputs = inputs_of(spec);
    for (const auto& [name, path] : inputs) {
      if (!is_committed(path)) return {.id = id, .reason = fmt::format("{} is not committed", path.string())};
    }
    const ScratchFolder scratch;
    compile_level(spec, {.folder = scratch.path()});
    Facts facts = measure_level(scratch.path());
    for (const auto& [name, path] : inputs) facts[name] = digest_of(path);
    return {id, std::move(facts)};
  } catch (const NoExtract&) {
    return {.id = id, .reason = "it has no extract"};
  } catch (const std::exception& error) {
    return {.id = id, .failed = true, .reason = message_of(error)};
  }
}

Rebuild rebuild_car(const fs::path& spec_file) {
  const std::string id = "cars/" + spec_file.stem().string();
  if (!is_committed(spec_file)) return {.id = id, .reason = fmt::format("{} is not committed", spec_file.string())};
  try {
    const ScratchFolder scratch;
    const cars::BuiltCar car = cars::build_car(cars::read_car_spec(spec_file), scratch.path());
    Facts facts = {{"input spec", digest_of(spec_file)}, {"triangles", static_cast<double>(car.triangles)}};
    for (const fs::path& file : fs::directory_iterator(scratch.path()))
      facts["file " + file.filename().string()] = digest_of(file);
    for (const CarFigure& figure : kCarFigures)
      facts[fmt::format("stats: {}", figure.key)] = std::round(car.stats.*figure.member * 1000) / 1000;
    return {id, std::move(facts)};
  } catch (const std::exception& error) {
    return {.id = id, .failed = true, .reason = message_of(error)};
  }
}

}  // namespace

std::vector<Rebuild> rebuild_project() {
  if (!fs::is_directory(kSpecsFolder)) throw DataError("specs: no such folder here; run this at the top of a project");
  const std::vector<fs::path> files = all_spec_files();
  const std::vector<fs::path> car_files = project_car_files();
  std::vector<Rebuild> rebuilds(files.size() + car_files.size());
  for_each_in_parallel(rebuilds.size(), [&](size_t i) {
    rebuilds[i] = i < files.size() ? rebuild(files[i]) : rebuild_car(car_files[i - files.size()]);
  });
  return rebuilds;
}

}  // namespace bitumen
