#pragma once

#include <filesystem>

#include "pipeline/level/report.hpp"
#include "pipeline/spec/spec.hpp"

namespace bitumen {

class BuildCache;

struct CompileOptions {
  std::filesystem::path folder;
  bool strict = false;  ///< a warning fails the build
  ProgressListener progress = [](std::string_view, size_t, size_t) {};
  bool slurm = false;                         ///< sectors are built as a Slurm array, and not on this program's threads
  BuildCache* cache = nullptr;                ///< for a series of builds, which it speeds up and does not alter
  std::uint64_t most_glb_bytes = UINT32_MAX;  ///< of a level in one file
};

/// Builds a level into its folder. On any failure the folder keeps the level that it had.
BuildReport compile_level(const Spec& spec, const CompileOptions& options);

}  // namespace bitumen
