#include "pipeline/level/slurm.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/process.hpp"

namespace bitumen {
namespace {

namespace fs = std::filesystem;

/// What Slurm allows in an array unless it is set up otherwise. Past this, each task takes several sectors.
constexpr size_t kMostTasks = 1000;
constexpr int kMostRounds = 3;
constexpr size_t kMostLogBytes = 1 << 20;

/// Its one argument is the program. The names in it are the build's own, and need no quoting.
std::string script_for(const std::vector<SectorJob>& jobs, size_t tasks) {
  std::string script = "#!/bin/sh\ncase $SLURM_ARRAY_TASK_ID in\n";
  for (size_t task = 0; task < tasks; ++task) {
    script += fmt::format(R"(  {}) exec "$1" sector --threads "${{SLURM_CPUS_PER_TASK:-1}}")", task);
    for (size_t job = task; job < jobs.size(); job += tasks) script += " " + jobs[job].input().filename().string();
    script += " ;;\n";
  }
  return script + "esac\n";
}

/// Slurm reads a percent sign anywhere in the path as the start of a field.
std::string log_pattern(const fs::path& folder) {
  std::string pattern;
  for (const char letter : fs::absolute(folder).string()) pattern.append(letter == '%' ? 2 : 1, letter);
  return pattern + "/task-%A_%a.log";
}

void submit_and_wait(const std::vector<SectorJob>& jobs, const fs::path& folder) {
  const size_t tasks = std::min(jobs.size(), kMostTasks);
  const fs::path script = folder / "array.sh";
  const fs::path job_id = folder / "sbatch.out";
  const fs::path complaints = folder / "sbatch.log";
  write_file(script, script_for(jobs, tasks));
  const std::optional<int> status =
      run_process({"sbatch", "--wait", "--parsable", "--job-name=bitumen", fmt::format("--array=0-{}", tasks - 1),
                   "--chdir=" + fs::absolute(folder).string(), "--output=" + log_pattern(folder), fs::absolute(script),
                   fs::read_symlink("/proc/self/exe")},
                  job_id, complaints);
  if (!status) throw DataError("sbatch: cannot be run; --slurm needs Slurm's commands on the PATH");
  if (*status != 0 && fs::is_empty(job_id)) {
    const std::string cause = read_file(complaints, kMostLogBytes);
    throw DataError(fmt::format("Slurm did not take the jobs: {}", cause.substr(0, cause.find_last_not_of('\n') + 1)));
  }
}

}  // namespace

void run_on_slurm(std::vector<SectorJob> jobs, const fs::path& folder) {
  for (int round = 0; round < kMostRounds && !jobs.empty(); ++round) {
    submit_and_wait(jobs, folder);
    jobs = not_done(jobs);
  }
  if (jobs.empty()) return;
  throw DataError(
      fmt::format("{}: failed {} times on Slurm, as did {} more; see the logs beside it, and build again "
                  "to run only those",
                  jobs.front().input().string(), kMostRounds, jobs.size() - 1));
}

}  // namespace bitumen
