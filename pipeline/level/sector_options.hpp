#pragma once

namespace bitumen {

struct SectorOptions {
  int tiles_across = 4;
  bool slurm = false;  ///< the jobs run as a Slurm array, and not on this program's threads
};

}  // namespace bitumen
