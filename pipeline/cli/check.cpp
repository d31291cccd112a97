#include <fmt/format.h>

#include <algorithm>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/json_text.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "pipeline/record/rebuild.hpp"

namespace bitumen {
namespace {

constexpr std::string_view kRecordFile = "specs/record.json";

enum class Standing : std::uint8_t { Same, Changed, Unrecorded, Failed };
constexpr std::array<std::string_view, 4> kStandingNames = {"same", "changed", "unrecorded", "failed"};

struct Comparison {
  std::string id;
  Standing standing = Standing::Same;
  std::vector<std::string> details;
};

Comparison compare(const Rebuild& rebuild, const Record& record, bool updating) {
  const auto recorded = record.find(rebuild.id);
  if (!rebuild.facts) {
    const bool lost = recorded != record.end() && !updating;
    return {rebuild.id, rebuild.failed || lost ? Standing::Failed : Standing::Unrecorded, {rebuild.reason}};
  }
  if (recorded == record.end()) return {rebuild.id, Standing::Changed, {"not in the record"}};
  std::vector<std::string> changes = changes_between(recorded->second, *rebuild.facts);
  return {rebuild.id, changes.empty() ? Standing::Same : Standing::Changed, changes};
}

std::vector<Comparison> compare_all(const std::vector<Rebuild>& rebuilds, const Record& record, bool updating) {
  std::vector<Comparison> comparisons;
  comparisons.reserve(rebuilds.size());
  for (const Rebuild& rebuild : rebuilds) comparisons.push_back(compare(rebuild, record, updating));
  for (const auto& [id, facts] : record) {
    if (std::ranges::count(rebuilds, id, &Rebuild::id) > 0) continue;
    comparisons.push_back({id, Standing::Changed, {"its spec is gone"}});
  }
  return comparisons;
}

void print_text(const std::vector<Comparison>& comparisons) {
  for (const auto& [id, standing, details] : comparisons) {
    fmt::print("{}: {}", on_one_line(id), kStandingNames[static_cast<size_t>(standing)]);
    for (const std::string& detail : details) {
      fmt::print("{}{}", standing == Standing::Changed ? "\n  " : ": ", on_one_line(detail));
    }
    fmt::print("\n");
  }
}

void print_json(const std::vector<Comparison>& comparisons) {
  std::vector<std::string> items;
  for (auto [id, standing, details] : comparisons) {
    std::ranges::transform(details, details.begin(), json_string);
    items.push_back(fmt::format(R"({{"id":{},"result":"{}","details":[{}]}})", json_string(id),
                                kStandingNames[static_cast<size_t>(standing)], fmt::join(details, ",")));
  }
  fmt::print("[{}]\n", fmt::join(items, ","));
}

void write_record(const std::vector<Rebuild>& rebuilds) {
  Record record;
  for (const Rebuild& rebuild : rebuilds) {
    if (rebuild.facts) record[rebuild.id] = *rebuild.facts;
  }
  replace_file(kRecordFile, to_json(record));
}

}  // namespace

ExitStatus run_check(const CheckArguments& arguments) {
  const Record record = std::filesystem::exists(kRecordFile) ? read_record(kRecordFile) : Record();
  std::vector<Rebuild> rebuilds;
  with_threads(arguments.threads, [&] { rebuilds = rebuild_project(); });
  const std::vector<Comparison> comparisons = compare_all(rebuilds, record, arguments.update);
  (arguments.json ? print_json : print_text)(comparisons);
  std::fflush(stdout);

  const auto any = [&](Standing s) { return std::ranges::count(comparisons, s, &Comparison::standing) > 0; };
  if (any(Standing::Failed))
    throw DataError(fmt::format("{}: stays as it is, since a level cannot be built", kRecordFile));
  if (arguments.update) {
    write_record(rebuilds);
  } else if (any(Standing::Changed)) {
    throw DataError(fmt::format("{}: the levels differ from it; `bitumen check --update` accepts them", kRecordFile));
  }
  return ExitStatus::Done;
}

}  // namespace bitumen
