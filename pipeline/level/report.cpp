#include "pipeline/level/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/error.hpp"
#include "pipeline/level/fault_text.hpp"
#include "pipeline/osm/ids.hpp"

namespace bitumen {
namespace {

using Json = nlohmann::ordered_json;

/// One line for each kind, with its first few objects.
std::string tally_of(const Faults& faults) {
  constexpr std::ptrdiff_t kNamed = 3;
  std::string text = faults.empty() ? "" : "  faults in the map data, worked around (--json lists all):\n";
  for (auto first = faults.begin(); first != faults.end();) {
    const auto end = std::ranges::upper_bound(faults, first->kind, {}, &DataFault::kind);
    std::vector<std::string> named;
    std::transform(first, first + std::min(kNamed, end - first), std::back_inserter(named), culprit_of);
    text += fmt::format("  {:6}  {}: {}{}\n", end - first, words_for(first->kind).meaning, fmt::join(named, ", "),
                        end - first > kNamed ? ", ..." : "");
    first = end;
  }
  return text;
}

std::string sectors_of(const BuildReport& report) {
  if (report.sectors == 0) return "";
  const size_t earlier = report.sectors - report.sectors_built;
  return fmt::format(" in {} sector{}{}", report.sectors, report.sectors == 1 ? "" : "s",
                     earlier == 0 ? "" : fmt::format(", {} of them done already", earlier));
}

std::string cells_line(const CellCount& count) {
  if (count.buildings == 0) return "";
  return fmt::format("  destructible buildings: {}, in {} cells\n", count.buildings, count.cells);
}

}  // namespace

void refuse_warnings(const BuildReport& report) {
  if (report.warnings.empty()) return;
  throw DataError(fmt::format("{}: --strict allows no warning: {}", report.id, fmt::join(report.warnings, "; ")));
}

std::string summary_of(const BuildReport& report) {
  return fmt::format(
      "built {} in {:.2f} s: {}\n  {:.1f} km of street, {} buildings, {} triangles, {:.1f} MB{}\n  {}\n{}{}", report.id,
      report.seconds, report.folder.string(), report.street_metres / 1e3, report.buildings, report.triangles,
      static_cast<double>(report.glb_bytes) / 1e6, sectors_of(report), report.gameplay, cells_line(report.destructible),
      tally_of(report.faults));
}

std::string timings_of(const BuildReport& report) {
  std::string text = fmt::format("  {:<12}{:>10}{:>10}\n", "stage", "from ms", "took ms");
  for (const StageTime& stage : report.stages) {
    text += fmt::format("  {:<12}{:>10.1f}{:>10.1f}\n", stage.name, stage.start_seconds * 1e3, stage.seconds * 1e3);
  }
  return text;
}

std::string to_json(const BuildReport& report) {
  Json json = {{"id", report.id},
               {"folder", report.folder.string()},
               {"street_metres", std::round(report.street_metres)},
               {"buildings", report.buildings},
               {"destructible_buildings", report.destructible.buildings},
               {"cells", report.destructible.cells},
               {"triangles", report.triangles},
               {"glb_bytes", report.glb_bytes},
               {"sectors", report.sectors},
               {"sectors_built", report.sectors_built},
               {"tiles_meshed", report.tiles_meshed},
               {"gameplay", report.gameplay},
               {"warnings", report.warnings},
               {"faults", Json::array()},
               {"seconds", report.seconds},
               {"stages", Json::array()}};
  for (const DataFault& fault : report.faults) {
    json["faults"].push_back(
        {{"kind", words_for(fault.kind).key}, {"osm", path_of(fault.id)}, {"detail", fault.detail}});
  }
  for (const StageTime& stage : report.stages) {
    json["stages"].push_back({{"name", stage.name}, {"start", stage.start_seconds}, {"seconds", stage.seconds}});
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace bitumen
