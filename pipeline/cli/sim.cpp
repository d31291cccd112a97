#include <fmt/core.h>

#include "formats/error.hpp"
#include "pipeline/cli/commands.hpp"
#include "runtime/sim/game.hpp"

namespace bitumen {

std::vector<std::string> sim_modes() { return sim::mode_names(); }

ExitStatus run_sim(const SimArguments& arguments) {
  if (!arguments.cars.empty() && !is_directory(arguments.cars)) {
    throw DataError(fmt::format("{}: is not a folder of cars", arguments.cars.string()));
  }
  const sim::Level level = sim::load_level(arguments.folder, AssetDetail::Outline);
  const sim::Fleet fleet = sim::load_fleet(arguments.cars.empty() ? "out/cars" : arguments.cars);
  const sim::GameSettings settings{
      arguments.mode, arguments.car, {.seed = arguments.seed, .traffic = arguments.traffic}, arguments.event};
  fmt::print("{}\n", sim::play_to_json(level, fleet, settings, arguments.seconds));
  return ExitStatus::Done;
}

}  // namespace bitumen
