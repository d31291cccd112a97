#include "pipeline/tune/tune.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/error.hpp"
#include "formats/json_text.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

std::string spread_of(const EventTuning& tuning) {
  std::vector<int> sorted = tuning.dollars;
  std::ranges::sort(sorted);
  const std::optional<Medals>& medals = tuning.medals;
  return fmt::format(
      "{}: {}{}\n  dollars: {}\n  best: --seed {}\n", on_one_line(tuning.id),
      medals ? fmt::format("bronze {}, silver {}, gold {}", medals->bronze, medals->silver, medals->gold) : "dropped",
      tuning.delay == 0 ? "" : fmt::format("; convoys retimed by {:+} s", tuning.delay), fmt::join(sorted, " "),
      std::ranges::max_element(tuning.dollars) - tuning.dollars.begin() + 1);
}

std::string json_of(const EventTuning& tuning) {
  const std::optional<Medals>& medals = tuning.medals;
  return fmt::format(R"({{"id":{},"delay":{},"dollars":[{}],{}}})", json_string(tuning.id), tuning.delay,
                     fmt::join(tuning.dollars, ","),
                     medals ? fmt::format(R"("medals":{{"bronze":{},"silver":{},"gold":{}}})", medals->bronze,
                                          medals->silver, medals->gold)
                            : R"("fault":)" + json_string(tuning.fault));
}

void tune(const TuneArguments& arguments) {
  sim::Level level = sim::load_level(arguments.folder, AssetDetail::Outline);
  if (level.events.empty()) {
    fmt::print("{}\n", arguments.json ? "[]" : "no crash junctions to tune");
    return;
  }
  const sim::Fleet fleet = load_cars(arguments.cars);
  if (fleet.pick(0).folder.empty()) print_warning("measured with box cars; run `bitumen cars` and tune again");
  const std::vector<EventTuning> tunings = tune_events(level, fleet, arguments.runs);
  save_tuning(level, fleet, tunings);

  std::vector<std::string> reports(tunings.size());
  std::ranges::transform(tunings, reports.begin(), arguments.json ? json_of : spread_of);
  fmt::print("{}",
             arguments.json ? fmt::format("[{}]\n", fmt::join(reports, ",")) : fmt::to_string(fmt::join(reports, "")));
  const std::string file = level.folder / kJunctionsFile;
  for (const EventTuning& tuning : tunings) {
    if (!tuning.medals) print_warning(fmt::format("{}: {}", file, why_dropped(tuning.id, tuning.fault)));
  }
  if (std::ranges::none_of(tunings, [](const EventTuning& tuning) { return tuning.medals.has_value(); })) {
    throw DataError(fmt::format("{}: no event is left; name other junctions in the level's spec", file));
  }
}

}  // namespace

ExitStatus run_tune(const TuneArguments& arguments) {
  with_threads(arguments.threads, [&] { tune(arguments); });
  return ExitStatus::Done;
}

}  // namespace bitumen
