#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/fleet_folder.hpp"
#include "pipeline/cli/commands.hpp"
#include "runtime/sim/recordings.hpp"

namespace bitumen {

std::vector<std::string> sim_modes() { return sim::mode_names(); }

sim::Fleet load_cars(const std::filesystem::path& folder) {
  if (folder.empty()) return sim::load_fleet(kDefaultCarsFolder);
  if (!is_directory(folder)) throw DataError(fmt::format("{}: is not a folder of cars", folder.string()));
  return sim::load_fleet(folder);
}

ExitStatus run_sim(const SimArguments& arguments) {
  const sim::Fleet fleet = load_cars(arguments.cars);
  const sim::Level level = sim::load_level(arguments.folder, AssetDetail::Outline);
  const sim::GameSettings settings{
      arguments.mode, arguments.car, {.seed = arguments.seed, .traffic = arguments.traffic}, arguments.event};
  sim::Tape tape(arguments.replay.empty() ? sim::Replay{settings} : sim::read_replay(arguments.replay, level, fleet));
  const std::string result = sim::play_to_json(level, fleet, tape.replay().settings, arguments.seconds, &tape);
  if (!arguments.record.empty()) sim::write_replay(arguments.record, level, fleet, tape.replay());
  fmt::print("{}\n", result);
  return ExitStatus::Done;
}

}  // namespace bitumen
