#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "formats/credit.hpp"
#include "formats/error.hpp"
#include "runtime/viewer/commands.hpp"

namespace bitumen::viewer {
namespace {

/// Adds an option that takes one of the named values.
template <class Value, class Take>
CLI::Option* add_choice(CLI::App& command, const std::string& name, const std::map<std::string, Value>& values,
                        Take take, const std::string& help) {
  const auto choose = [values, take](const std::vector<std::string>& words) {
    for (const std::string& word : words) take(values.at(word));
  };
  return command.add_option_function<std::vector<std::string>>(name, choose, help)
      ->check(CLI::IsMember(values))
      ->expected(1)
      ->allow_extra_args(false);
}

void add_point(CLI::App& command, const std::string& name, std::optional<glm::vec3>& point, const std::string& help) {
  const auto parse = [name, &point](const std::string& text) {
    std::istringstream stream(text);
    glm::vec3 read{0};
    std::array<char, 2> commas{};
    stream >> read.x >> commas[0] >> read.y >> commas[1] >> read.z;
    if (std::string rest;
        !stream || stream >> rest || commas != std::array{',', ','} || length(read) > kFarthestPoint) {
      throw UsageError(fmt::format("{} {} is not three numbers within 100 km, as in 12,1.7,-40", name, text));
    }
    point = read;
  };
  command.add_option_function<std::string>(name, parse, help)->type_name("X,Y,Z");
}

glm::ivec2 parse_size(const std::string& text) {
  constexpr int kShortest = 64;
  constexpr int kLongest = 8192;
  std::istringstream stream(text);
  glm::ivec2 size{0};
  char by = 0;
  stream >> size.x >> by >> size.y;
  if (std::string rest;
      !stream || stream >> rest || std::tolower(by) != 'x' || size != clamp(size, kShortest, kLongest)) {
    throw UsageError(
        fmt::format("--size {} is not two numbers from {} to {}, as in 1280x720", text, kShortest, kLongest));
  }
  return size;
}

void declare_shared(CLI::App& command, PlayArguments& arguments) {
  command.add_option("DIR", arguments.level, "A level's folder")->type_name("");
  command.add_option("--car", arguments.game.car, "The car to drive")->type_name("ID");
  command.add_option("--mode", arguments.game.mode, "The game; by default cruise")->type_name("NAME");
  command.add_option("--event", arguments.game.event, "The crash junction; by default the first")->type_name("ID");
  command.add_option("--seed", arguments.game.world.seed, "Varies the traffic")->type_name("N");
  command.add_option("--traffic", arguments.game.world.traffic, "The most cars in the traffic")
      ->check(CLI::Range(0, sim::WorldSettings::kMostTraffic).description(""))
      ->type_name("N");
  command.add_option("--cars", arguments.cars_folder, "The folder of cars; by default out/cars")
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("DIR");
  command.add_option("--levels", arguments.levels_folder, "The folder of the menu's levels; by default out/levels")
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("DIR");
  const auto set_size = [&arguments](const std::string& text) { arguments.size = parse_size(text); };
  command.add_option_function<std::string>("--size", set_size, "In pixels; by default 1280x720")->type_name("WxH");
  add_choice<Quality>(
      command, "--quality", {{"low", Quality::Low}, {"high", Quality::High}},
      [&arguments](Quality quality) { arguments.quality = quality; }, "Low has coarse shadows and no anti-aliasing");
  add_choice<CameraKind>(
      command, "--camera",
      {{"chase", CameraKind::Chase},
       {"bonnet", CameraKind::Bonnet},
       {"top", CameraKind::TopDown},
       {"free", CameraKind::Free},
       {"aerial", CameraKind::Aerial}},
      [&arguments](CameraKind kind) { arguments.camera = kind; }, "By default chase");
  command.add_option("--replay", arguments.replay, "A recorded game to show")
      ->needs("DIR")
      ->excludes("--mode", "--event", "--seed", "--traffic", "--car")
      ->type_name("FILE");
  command.add_flag("--overlay", arguments.overlay, "Show collision, markers and lanes");
}

void declare_play(CLI::App& command, PlayArguments& arguments) {
  declare_shared(command, arguments);
  command.add_flag("--autopilot", arguments.autopilot, "Watch the autopilot play");
  command.add_option("--record", arguments.record, "Save the last game as a replay on leaving")->type_name("FILE");
  command.add_flag("--events", arguments.events, "Print what happens, one line for each thing");
  command.footer("Examples:\n  bitumen play\n  bitumen play out/levels/ibis_reach --car datto_120y");
}

void declare_shot(CLI::App& command, ShotArguments& arguments) {
  constexpr int kMostFrames = 216'000;
  declare_shared(command, arguments);
  command.add_option("-o,--output", arguments.output, "The picture: a PNG, or a JPEG if it is named so")
      ->required()
      ->type_name("FILE");
  command.add_option("--frames", arguments.frames, "Sixtieths of a second to play first")
      ->check(CLI::Range(0, kMostFrames).description(""))
      ->type_name("N");
  using Press = void (*)(sim::Controls&);
  add_choice<Press>(
      command, "--hold",
      {{"throttle", [](sim::Controls& held) { held.throttle = 1; }},
       {"brake", [](sim::Controls& held) { held.brake = 1; }},
       {"left", [](sim::Controls& held) { held.steer = -1; }},
       {"right", [](sim::Controls& held) { held.steer = 1; }},
       {"drift", [](sim::Controls& held) { held.drift = true; }},
       {"boost", [](sim::Controls& held) { held.boost = true; }}},
      [&arguments](Press press) { press(arguments.held ? *arguments.held : arguments.held.emplace()); },
      "Controls to hold in place of the autopilot, with commas between")
      ->expected(1, -1)
      ->delimiter(',');
  add_point(command, "--from", arguments.from, "Where the camera stands");
  add_point(command, "--at", arguments.at, "What it looks at; by default the car");
  command.add_flag("--beside-car", arguments.beside_car, "Take --from and --at in the car's own frame");
  command.add_option("--fov", arguments.field_degrees, "Degrees from the bottom of the picture to its top")
      ->check(CLI::Range(5, 120).description(""))
      ->type_name("DEGREES");
  command.add_flag("--no-hud", arguments.no_hud, "Leave out all of the HUD but the map's credit");
  command.add_flag("--menu", arguments.menu, "Show the menu");
  command.add_flag("--json", arguments.json, "Report what the level cost to load and to draw");
  command.add_option("--redraws", arguments.redraws, "Draw the frame this many times more, and report the mean time")
      ->check(CLI::Range(1, kMostFrames).description(""))
      ->needs("--json")
      ->type_name("N");
  command.footer(R"(Examples:
  bitumen shot out/levels/ibis_reach -o drive.png --frames 600
  bitumen shot out/levels/ibis_reach -o above.png --camera aerial
  bitumen shot out/levels/ibis_reach -o street.png --from 12,1.7,-40 --at 60,5,-40)");
}

int run(int argc, const char* const* argv) {
  CLI::App app("Drives the levels that bitumen compiles.", "bitumen");
  app.set_version_flag("--version", std::string(kGenerator));
  app.require_subcommand(0, 1);
  PlayArguments play;
  ShotArguments shot;
  declare_play(*app.add_subcommand("play", "Drive a level, or choose one from the menu"), play);
  declare_shot(*app.add_subcommand("shot", "Draw one frame of the player, with no display"), shot);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}; see --help", error.what()));
  }
  app.got_subcommand("shot") ? run_shot(shot) : run_play(play);
  return 0;
}

}  // namespace
}  // namespace bitumen::viewer

int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return bitumen::viewer::run(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", bitumen::message_of(error));
    return dynamic_cast<const bitumen::UsageError*>(&error) != nullptr ? 2 : 1;
  }
}
