#include "pipeline/level/sector_works.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <set>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/level/slurm.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWorksFolder = ".bitumen-sectors";

const fs::path& made(const fs::path& folder) {
  make_folder(folder);
  return folder;
}

}  // namespace

SectorWorks::SectorWorks(const fs::path& level, int sector_metres, bool on_slurm)
    : folder_(level / kWorksFolder),
      tiles_across_(sector_metres / static_cast<int>(Tile::kSize)),
      on_slurm_(on_slurm),
      lock_(made(folder_), FolderLock::Use::Write) {}

SectorTotals SectorWorks::build(const Blueprint& blueprint, Stages& stages) {
  make_folder(folder_);  // a build that this one waited for has removed it
  const SectorPlan plan = stages.run("divide", [&] { return SectorPlan(blueprint, tiles_across_); });
  std::vector<SectorJob> jobs(plan.size(), SectorJob(fs::path()));
  stages.run_each("inputs", plan.size(), [&](size_t i) { jobs[i] = SectorJob::post(plan.input(i), folder_); });
  remove_strays(jobs);
  const std::vector<SectorJob> waiting = not_done(jobs);
  run(waiting, stages);

  SectorTotals totals{
      .sectors = jobs.size(), .built = waiting.size(), .footings = std::vector<Footing>(blueprint.places.size())};
  for (size_t i = 0; i < jobs.size(); ++i) {
    std::optional<SectorResult> result = jobs[i].result();
    if (!result) throw DataError(fmt::format("{}: has gone; build again", jobs[i].glb().string()));
    list(plan.name(i), jobs[i].glb(), result->extent, result->destructible.cells > 0);
    totals.destructible += result->destructible;
    append(cells_, std::move(result->cells));
    totals.triangles += result->triangles;
    append(totals.faults, std::move(result->faults));
    for (size_t place = 0; place < result->footings.size(); ++place)
      totals.footings[plan.places(i)[place]] = result->footings[place];
  }
  return totals;
}

/// What earlier builds left of sectors that have since changed.
void SectorWorks::remove_strays(const std::vector<SectorJob>& jobs) const {
  std::set<fs::path> wanted;
  for (const SectorJob& job : jobs) wanted.insert(job.input().stem());
  for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder_), {})) {
    if (!wanted.contains(file.stem())) fs::remove(file);
  }
}

void SectorWorks::run(const std::vector<SectorJob>& jobs, Stages& stages) const {
  if (on_slurm_) return stages.run("sectors", [&] { run_on_slurm(jobs, folder_); });
  // A thread that took up another sector while it waited on its tiles would hold both in memory.
  stages.run_each("sectors", jobs.size(), [&](size_t i) { undisturbed([&] { jobs[i].run(); }); });
}

void SectorWorks::list(std::string_view name, fs::path glb, const Extent& extent, bool has_cells) {
  entries_.push_back({fmt::format("{}/{}.glb", kSectorsFolder, name), extent, has_cells});
  files_.push_back(std::move(glb));
}

void SectorWorks::add(std::string_view name, const Scene& scene) {
  if (scene.chunks.empty() && scene.crowds.empty()) return;
  list(name, folder_ / fmt::format("{}.glb", name), extent_of(scene), false);
  write_glb(scene, files_.back());
}

void SectorWorks::hand_over(const LevelDraft& draft) const {
  if (!cells_.empty()) write_file(draft.path(kCellIndexFile), to_json(cells_));
  for (size_t i = 0; i < files_.size(); ++i) {
    // A link, so that the job stays done if the level cannot be published.
    if (link(files_[i].c_str(), draft.path(entries_[i].file).c_str()) != 0) throw_file_error(files_[i], "link");
  }
}

void SectorWorks::clear() const { fs::remove_all(folder_); }

}  // namespace bitumen
