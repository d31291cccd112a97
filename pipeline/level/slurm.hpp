#pragma once

#include "pipeline/level/sector_files.hpp"

namespace bitumen {

/// Submits the jobs, whose files are in `folder`, as one array with `sbatch`, and waits. Those that failed or were
/// killed are submitted again. Throws `DataError` if some still are not done.
void run_on_slurm(std::vector<SectorJob> jobs, const std::filesystem::path& folder);

}  // namespace bitumen
