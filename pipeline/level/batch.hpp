#pragma once

#include <span>

#include "pipeline/level/compile.hpp"

namespace bitumen {

enum class Outcome : std::uint8_t { Built, Skipped, Failed };

struct BatchEntry {
  Outcome outcome = Outcome::Built;
  std::string reason;  ///< why it was not built
  BuildReport report;  ///< only the id, unless it was built
};

/// Builds levels in parallel, each into a folder named for it under `options.folder`, and carries on past any that
/// fails. One with no extract is skipped. `adjust` may change each spec once it is read.
std::vector<BatchEntry> compile_all(std::span<const std::filesystem::path> spec_files,
                                    const std::function<Spec(Spec)>& adjust, const CompileOptions& options);

std::string table_of(std::span<const BatchEntry> entries, bool with_timings);
std::string to_json(std::span<const BatchEntry> entries);

}  // namespace bitumen
