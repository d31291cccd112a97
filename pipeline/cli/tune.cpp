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
      medals ? fmt::format("bronze {}, silver {}, gold {}", medals->bronze, medals->silver, medals->gold) : "no medals",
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

ExitStatus tune(const TuneArguments& arguments) {
  sim::Level level = sim::load_level(arguments.folder, AssetDetail::Outline);
  if (level.events.empty()) {
    fmt::print("{}\n", arguments.json ? "[]" : "no crash junctions to tune");
    return ExitStatus::Done;
  }
  const sim::Fleet fleet = load_cars(arguments.cars);
  if (fleet.pick(0).folder.empty()) print_warning("measured with box cars; run `bitumen cars` and tune again");
  const std::vector<EventTuning> tunings = tune_events(level, fleet, arguments.runs);
  save_tuning(level, tunings);

  std::vector<std::string> reports(tunings.size());
  std::ranges::transform(tunings, reports.begin(), arguments.json ? json_of : spread_of);
  fmt::print("{}",
             arguments.json ? fmt::format("[{}]\n", fmt::join(reports, ",")) : fmt::to_string(fmt::join(reports, "")));
  ExitStatus status = ExitStatus::Done;
  for (const EventTuning& tuning : tunings) {
    if (tuning.medals) continue;
    print_error(on_one_line(fmt::format("{}: the event '{}' cannot be won: {}",
                                        (level.folder / kJunctionsFile).string(), tuning.id, tuning.fault)));
    status = ExitStatus::Failed;
  }
  return status;
}

}  // namespace

ExitStatus run_tune(const TuneArguments& arguments) {
  ExitStatus status = ExitStatus::Done;
  with_threads(arguments.threads, [&] { status = tune(arguments); });
  return status;
}

}  // namespace bitumen
