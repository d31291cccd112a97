#include "pipeline/tune/tune.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/level_folder.hpp"
#include "pipeline/medals/medals.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "runtime/sim/game.hpp"

namespace bitumen {
namespace {

/// Seconds by which to hold the convoys back, in the order that they are tried.
constexpr std::array kDelays = {0.0, 1.0, -1.0, 2.0, -2.0, 3.5, -3.5, 5.0};

/// One in the second figure of `dollars`.
int rounding_step(int dollars) {
  int step = 1;
  while (dollars / step >= 100) step *= 10;
  return step;
}

int rounded_down(int dollars) { return dollars - dollars % rounding_step(dollars); }

int percentile(const std::vector<int>& sorted, double percent) {
  const double rank = percent / 100 * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<size_t>(rank);
  return static_cast<int>(
      std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], rank - std::floor(rank)));
}

int play(const sim::Level& level, const sim::Fleet& fleet, const std::string& event, std::uint64_t seed) {
  sim::Game game(level, fleet, {.mode = "junction", .world = {.seed = seed}, .event = event});
  while (game.outcome() == sim::Outcome::Playing) game.step(game.autopilot());
  return static_cast<int>(game.result().score.value_or(sim::Figure()).value);
}

/// Tries delays until one gives medals. Threads may do this to different events of one level.
EventTuning tune_event(const sim::Level& level, const sim::Fleet& fleet, CrashEvent& event, int runs) {
  EventTuning tuning{.id = event.id, .dollars = std::vector<int>(runs)};
  std::vector<int> as_built;
  event.fault.clear();
  for (const double delay : kDelays) {
    event.delay = tuning.delay = delay;
    for_each_in_parallel(runs, [&](size_t run) { tuning.dollars[run] = play(level, fleet, event.id, run + 1); });
    tuning.medals = medals_for(tuning.dollars);
    if (tuning.medals) return tuning;
    if (as_built.empty()) as_built = tuning.dollars;
  }
  event.delay = 0;
  const bool has_cars = std::ranges::any_of(event.streams, [](const Stream& stream) { return stream.count > 0; });
  return {.id = event.id,
          .dollars = as_built,
          .fault = has_cars
                       ? fmt::format("{} of {} runs score nothing, and {} other timings of the convoys do not help",
                                     std::ranges::count(as_built, 0), runs, kDelays.size() - 1)
                       : "its streams have no cars"};
}

}  // namespace

std::optional<Medals> medals_for(std::vector<int> dollars) {
  constexpr double kBronze = 35;
  constexpr double kSilver = 65;
  constexpr double kGold = 88;
  if (dollars.empty() || 2 * std::ranges::count(dollars, 0) > std::ssize(dollars)) return std::nullopt;
  std::ranges::sort(dollars);
  // A tie is broken downward, so that some run still wins each medal.
  const int gold = rounded_down(percentile(dollars, kGold));
  const int silver = rounded_down(std::min(percentile(dollars, kSilver), gold - 1));
  const int least = *std::ranges::upper_bound(dollars, 0);
  const int at_bronze = percentile(dollars, kBronze);
  const int bronze = rounded_down(std::min(at_bronze > 0 ? at_bronze : least, silver - 1));
  return bronze > 0 ? std::optional(Medals{bronze, silver, gold}) : std::nullopt;
}

std::vector<EventTuning> tune_events(sim::Level& level, const sim::Fleet& fleet, int runs) {
  for (const CrashEvent& event : level.events) {
    if (std::ranges::count(level.events, event.id, &CrashEvent::id) == 1) continue;
    throw DataError(fmt::format("{}: two events have the id '{}'", (level.folder / kJunctionsFile).string(), event.id));
  }
  std::vector<EventTuning> tunings(level.events.size());
  for_each_in_parallel(tunings.size(), [&](size_t i) { tunings[i] = tune_event(level, fleet, level.events[i], runs); });
  return tunings;
}

void save_tuning(const sim::Level& level, const sim::Fleet& fleet, const std::vector<EventTuning>& tunings) {
  const std::vector<std::string> keys =
      medal_keys(level.events, level.asset, level.folder, level.sectors(), fleet.digest);
  MedalStore store{relative(absolute(fleet.folder), absolute(level.folder))};
  for (size_t i = 0; i < tunings.size(); ++i) {
    store.records.push_back({tunings[i].id, keys[i], tunings[i].delay, tunings[i].medals, tunings[i].fault});
  }
  const FolderLock lock(level.folder, FolderLock::Use::Write);
  replace_file(level.folder / kMedalsFile, to_json(store));
  if (apply_records(level.folder / kLevelGlbFile, level.sectors(), store.records, fleet.digest).size() !=
      store.records.size()) {
    throw DataError(fmt::format("{}: a build changed its events while they were played; run `bitumen tune` again",
                                level.folder.string()));
  }
}

}  // namespace bitumen
