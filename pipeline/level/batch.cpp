#include "pipeline/level/batch.hpp"

#include <fmt/format.h>

#include "formats/error.hpp"
#include "formats/json_text.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "pipeline/spec/catalogue.hpp"

namespace bitumen {
namespace {

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 3> kNames = {"built", "skipped", "failed"};
  return kNames[static_cast<size_t>(outcome)];
}

std::string row_of(const BatchEntry& entry) {
  const BuildReport& report = entry.report;
  if (entry.outcome != Outcome::Built) return entry.reason;
  return fmt::format("{:>7.2f}{:>11.1f}{:>11}{:>8.1f}{:>10}", report.seconds, report.street_metres / 1e3,
                     report.triangles, static_cast<double>(report.glb_bytes) / 1e6, report.warnings.size());
}

}  // namespace

std::vector<BatchEntry> compile_all(std::span<const std::filesystem::path> spec_files,
                                    const std::function<Spec(Spec)>& adjust, const CompileOptions& options) {
  std::vector<BatchEntry> entries(spec_files.size());
  Stages(options.progress).run_each("levels", entries.size(), [&](size_t index) {
    const std::string id = spec_files[index].stem();
    try {
      undisturbed([&] {
        entries[index].report =
            compile_level(adjust(read_spec(spec_files[index])),
                          {.folder = options.folder / id, .strict = options.strict, .slurm = options.slurm});
      });
    } catch (const NoExtract&) {
      entries[index] = {Outcome::Skipped, fmt::format("no extract; run `bitumen fetch {}`", id), {.id = id}};
    } catch (const std::exception& error) {
      entries[index] = {Outcome::Failed, message_of(error), {.id = id}};
    }
  });
  return entries;
}

std::string table_of(std::span<const BatchEntry> entries, bool with_timings) {
  size_t width = std::string_view("level").size();
  for (const BatchEntry& entry : entries) width = std::max(width, entry.report.id.size());
  std::string text = fmt::format("{:<{}}  result   seconds  street km  triangles      MB  warnings\n", "level", width);
  for (const BatchEntry& entry : entries) {
    text += fmt::format("{:<{}}  {:<9}{}\n", entry.report.id, width, name_of(entry.outcome), row_of(entry));
    if (with_timings && entry.outcome == Outcome::Built) text += timings_of(entry.report);
  }
  return text;
}

std::string to_json(std::span<const BatchEntry> entries) {
  std::vector<std::string> items;
  for (const BatchEntry& entry : entries) {
    const bool built = entry.outcome == Outcome::Built;
    items.push_back(fmt::format(R"({{"id":{},"result":"{}","{}":{}}})", json_string(entry.report.id),
                                name_of(entry.outcome), built ? "report" : "reason",
                                built ? to_json(entry.report) : json_string(entry.reason)));
  }
  return fmt::format("[{}]", fmt::join(items, ","));
}

}  // namespace bitumen
