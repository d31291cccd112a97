#pragma once

#include <filesystem>

#include "pipeline/level/report.hpp"
#include "pipeline/spec/spec.hpp"

namespace bitumen {

struct CompileOptions {
  std::filesystem::path folder;
  bool strict = false;  ///< a warning fails the build
  ProgressListener progress = [](std::string_view, size_t, size_t) {};
};

/// Builds a level into its folder. On any failure the folder keeps the level that it had.
BuildReport compile_level(const Spec& spec, const CompileOptions& options);

}  // namespace bitumen
