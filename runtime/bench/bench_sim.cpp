#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numeric>

#include "formats/error.hpp"
#include "runtime/sim/demolition.hpp"
#include "runtime/sim/replay.hpp"
#include "runtime/sim/traffic.hpp"

namespace bitumen::sim {
namespace {

/// In processor time, so that a busy machine does not count.
template <class Work>
double milliseconds(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report(std::string_view what, std::vector<double> times) {
  std::ranges::sort(times);
  const double mean = std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
  fmt::print("{:<24} mean {:.3f} ms, 99th percentile {:.3f} ms, worst {:.3f} ms\n", what, mean,
             times[times.size() * 99 / 100], times.back());
}

/// A reckless driver steers as the autopilot does, but never lifts.
void time_frames(const Level& level, const Fleet& fleet, bool reckless) {
  constexpr size_t kFrames = 7200;
  Game game(level, fleet, {});
  std::vector<double> times(kFrames);
  for (double& time : times) {
    Controls controls = game.autopilot();
    if (reckless && game.world().player().forward_speed() > 1) controls = {.throttle = 1, .steer = controls.steer};
    time = milliseconds([&] { game.step(controls); });
  }
  report(reckless ? "frame, crashing" : "frame, with traffic", times);
}

void time_crumples(const Fleet& fleet) {
  constexpr size_t kRounds = 20;
  constexpr float kDepth = 0.3F;
  const Cage& cage =
      std::ranges::max_element(fleet.models, {}, [](const CarModel& model) { return model.cage.stride; })->cage;
  std::vector<double> times;
  for (size_t round = 0; round < kRounds; ++round) {
    for (const glm::vec3 point : cage.rest) {
      Dents dents;
      times.push_back(milliseconds([&] { dent(cage, point, unit(cage.middle - point) * kDepth, dents); }));
    }
  }
  report(fmt::format("crumple, {} vertices", cage.stride), times);
}

/// Blows out the ground floor of the building with the most cells, beside the player and the traffic.
void time_collapse(const Level& level, const Fleet& fleet) {
  constexpr size_t kFrames = 900;
  constexpr float kPower = 20;
  const std::vector<Structure>& all = level.structures.all();
  if (all.empty()) return;
  const auto tallest = std::ranges::max_element(all, {}, [](const Structure& each) { return each.graph.cells.size(); });
  const auto [low, high] = tallest->grid.extent();
  const glm::vec3 foot((low.x + high.x) / 2, low.y, (low.z + high.z) / 2);
  Game game(level, fleet, {});
  World& world = game.world();
  if (const auto spot = level.nearest_lane(foot, {}, kTrafficReach)) {
    world.place(world.player().body.id, level.lane_routes[spot->lane].pose_at(spot->metres));
  }
  world.break_cells({foot, length(flat(high - foot)), kPower});
  std::vector<double> times(kFrames);
  for (double& time : times) time = milliseconds([&] { game.step({}); });
  const Ruin& ruin = world.demolition().ruins().at(tallest - all.begin());
  report(fmt::format("collapse, {} cells", std::ranges::count(ruin.standing, false)), times);
}

/// The work that `bitumen tune` does by default, on one thread.
void time_events(const Level& level, const Fleet& fleet) {
  constexpr std::uint64_t kRuns = 14;
  std::vector<double> times;
  times.reserve(level.events.size());
  for (const CrashEvent& event : level.events) {
    if (!event.fault.empty()) continue;
    times.push_back(milliseconds([&] {
      for (std::uint64_t seed = 1; seed <= kRuns; ++seed) {
        play_to_json(level, fleet, {.mode = "junction", .world = {.seed = seed}, .event = event.id}, INFINITY);
      }
    }));
  }
  if (!times.empty()) report("junction, 14 runs", times);
}

void run(const char* level_folder, const char* cars_folder) {
  constexpr size_t kWorlds = 100;
  Level level;
  Fleet fleet;
  fmt::print("{:<24} {:.0f} ms\n", "load the level", milliseconds([&] { level = load_level(level_folder); }));
  fmt::print("{:<24} {:.0f} ms\n", "load the fleet", milliseconds([&] { fleet = load_fleet(cars_folder); }));
  std::vector<double> times(kWorlds);
  for (double& time : times) time = milliseconds([&] { const Game game(level, fleet, {}); });
  report("make a world", times);
  time_frames(level, fleet, false);
  time_frames(level, fleet, true);
  time_collapse(level, fleet);
  time_crumples(fleet);
  time_events(level, fleet);
}

}  // namespace
}  // namespace bitumen::sim

int main(int argc, char** argv) try {
  if (argc != 3) throw bitumen::UsageError("usage: bench_sim LEVEL_FOLDER CARS_FOLDER");
  bitumen::sim::run(argv[1], argv[2]);
} catch (const std::exception& error) {
  std::fputs((bitumen::message_of(error) + '\n').c_str(), stderr);
  return 1;
}
