#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "formats/credit.hpp"
#include "formats/error.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/osm/bounds.hpp"
#include "pipeline/spec/sector_size.hpp"
#include "runtime/sim/world.hpp"

namespace bitumen {
namespace {

constexpr int kMostThreads = 1024;

/// Adds a subcommand whose options `declare` binds to its arguments. Once parsed, it runs and sets `status`.
template <class Arguments>
void add_command(CLI::App& app, ExitStatus& status, const std::string& name, void (*declare)(CLI::App&, Arguments&),
                 ExitStatus (*run)(const Arguments&)) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command = *app.add_subcommand(name);
  declare(command, *arguments);
  command.callback([arguments, run, &status] { status = run(*arguments); });
}

/// Adds a subcommand whose options, `--help` too, are all the player's to read.
void add_player_command(CLI::App& app, const char* const* argv, const std::string& name, const std::string& help) {
  app.add_subcommand(name, help)->preparse_callback([argv](size_t) { hand_over_to_player(argv); });
}

GeoBounds parse_bounds(const std::string& text) {
  std::istringstream stream(text);
  std::array<double, 4> sides{};
  std::array<char, 3> commas{};
  stream >> sides[0] >> commas[0] >> sides[1] >> commas[1] >> sides[2] >> commas[2] >> sides[3];
  if (std::string rest; !stream || stream >> rest || commas != std::array{',', ',', ','}) {
    throw UsageError(fmt::format("--bbox {} is not four numbers, as in 153.02,-27.475,153.03,-27.465", text));
  }
  const GeoBounds bounds{sides[0], sides[1], sides[2], sides[3]};
  if (const auto objection = objection_to(bounds)) throw UsageError(fmt::format("--bbox {} {}", text, *objection));
  return bounds;
}

template <class Target>
CLI::Option* add_bbox(CLI::App& command, Target& bounds, const std::string& help) {
  const auto parse = [&bounds](const std::string& text) { bounds = parse_bounds(text); };
  return command.add_option_function<std::string>("--bbox", parse, help)->type_name("W,S,E,N");
}

/// `target` gets the `Choice` whose number is the word's place among `names`.
template <class Choice, class Target>
CLI::Option* add_choice(CLI::App& command, const std::string& option, Target& target,
                        std::span<const std::string_view> names, const std::string& help) {
  const std::vector<std::string> words(names.begin(), names.end());
  const auto choose = [&target, words](const std::string& word) {
    target = static_cast<Choice>(std::ranges::find(words, word) - words.begin());
  };
  return command.add_option_function<std::string>(option, choose, help)->check(CLI::IsMember(words));
}

void add_level_folder(CLI::App& command, std::filesystem::path& folder) {
  command.add_option("DIR", folder, "The level's folder")->required()->type_name("");
}

void add_cars_folder(CLI::App& command, const std::string& option, std::filesystem::path& folder) {
  command.add_option(option, folder, "The folder of cars; by default out/cars")->type_name("DIR");
}

void add_threads(CLI::App& command, int& threads) {
  command.add_option("--threads", threads, "Threads to use; by default, one for each core")
      ->check(CLI::Range(1, kMostThreads).description(""))
      ->type_name("N");
}

void add_own_textures(CLI::App& command, std::filesystem::path& folder) {
  command.add_option("--textures", folder, "A folder of PNG or JPEG files that replace textures by name")
      ->type_name("DIR");
}

void add_fetch_settings(CLI::App& command, FetchSettings& settings) {
  constexpr int kMostSeconds = 3600;
  constexpr int kMostMegabytes = 8000;
  constexpr std::array<std::string_view, 2> kSourceNames = {"overpass", "api"};
  const auto set_timeout = [&settings](int seconds) { settings.http.timeout = std::chrono::seconds(seconds); };
  const auto set_size = [&settings](int megabytes) { settings.http.most_bytes = megabytes * HttpSettings::kMegabyte; };
  const std::array options{
      add_choice<OsmSource>(command, "--source", settings.source, kSourceNames,
                            "The kind of map server; by default overpass"),
      command.add_option("--endpoint", settings.endpoint, "The map server")
          ->envname("BITUMEN_ENDPOINT")
          ->type_name("URL"),
      command.add_option("--terrain-endpoint", settings.terrain_endpoint, "The server of Terrarium tiles")
          ->envname("BITUMEN_TERRAIN_ENDPOINT")
          ->type_name("URL"),
      command.add_option_function<int>("--timeout", set_timeout, "How long a server may be silent; by default 180")
          ->check(CLI::Range(1, kMostSeconds).description(""))
          ->type_name("SECONDS"),
      command.add_option_function<int>("--max-size", set_size, "The largest reply; by default 500")
          ->check(CLI::Range(1, kMostMegabytes).description(""))
          ->type_name("MB")};
  for (CLI::Option* option : options) option->group("Downloads");
}

void add_ride_settings(CLI::App& command, BuildArguments& arguments) {
  const auto set_coins = [&arguments](const std::string& word) { arguments.coins = word == "on"; };
  const std::array options{command.add_option("--laps", arguments.laps, "From 1 to 3; by default 2")
                               ->check(CLI::Range(1, tracks::kMostLaps).description(""))
                               ->type_name("N"),
                           add_choice<tracks::Pace>(command, "--speed", arguments.pace, tracks::kPaceNames,
                                                    "Of the cart; by default normal"),
                           command.add_option_function<std::string>("--coins", set_coins, "By default on")
                               ->check(CLI::IsMember({"on", "off"}))};
  for (CLI::Option* option : options) option->group("Tracks");
}

void add_sectors(CLI::App& command, BuildArguments& arguments) {
  const auto set_size = [&arguments](int metres) {
    if (!is_sector_size(metres)) throw UsageError(fmt::format("--sector-size {}", kSectorSizeRule));
    arguments.sector_metres = metres;
  };
  const std::array options{
      command.add_flag("--sectors", arguments.sectored, "Put the geometry in a file for each square of the level"),
      command.add_option_function<int>("--sector-size", set_size, "The same, with this side; by default 1024")
          ->type_name("METRES"),
      command.add_flag("--slurm", arguments.slurm, "Build in sectors, as a Slurm job array")};
  for (CLI::Option* option : options) option->group("Large levels");
}

void declare_build(CLI::App& command, BuildArguments& arguments) {
  command.description("Compile a level");
  auto* source = command.add_option("SOURCE", arguments.source, "A level's id, a spec file or an OSM extract");
  auto* all = command.add_flag("--all", arguments.all, "Build every spec that has its extract")->excludes(source);
  command.add_option("-o,--output", arguments.output, "The level's folder; by default out/levels/<id>")
      ->type_name("DIR");
  add_bbox(command, arguments.bounds, "Build only this box, in degrees")->excludes(all);
  add_choice<TrafficSide>(command, "--traffic-side", arguments.traffic_side, kTrafficSideNames,
                          "The side that traffic drives on");
  command.add_option("--terrain", arguments.terrain, "An SRTM or Terrarium tile, or a folder of them")
      ->type_name("PATH");
  command.add_option("--style", arguments.style, "brisbane, neutral, a name in specs/styles or a style file")
      ->type_name("STYLE");
  add_own_textures(command, arguments.textures);
  add_choice<Detail>(command, "--detail", arguments.detail, kDetailNames,
                     "low makes a lean level for phones and servers");
  command.add_flag("--watch", arguments.watch, "Build again whenever a file of the level changes")->excludes(all);
  add_sectors(command, arguments);
  command.add_flag("--fetch", arguments.fetch, "First download what is not in the cache");
  add_fetch_settings(command, arguments.fetch_settings);
  add_ride_settings(command, arguments);
  add_threads(command, arguments.threads);
  command.add_flag("--strict", arguments.strict, "Fail on any warning");
  command.add_flag("--timings", arguments.timings, "List the time that each stage took");
  command.add_flag("--json", arguments.json, "Report in JSON, with every fault in the map data");
  command.footer(R"(Examples:
  bitumen build monaco.osm.pbf -o out/monaco
  bitumen build australia.osm.pbf --bbox 153.02,-27.475,153.03,-27.465 -o out/brisbane
  bitumen build southbank --strict
  bitumen build southbank --watch
  bitumen build brisbane.osm.pbf --sectors --slurm
  bitumen build --all)");
}

void declare_sector(CLI::App& command, SectorArguments& arguments) {
  command.description("Run one job of a sectored build, as `build --slurm` has each node do");
  command.add_option("INPUT", arguments.inputs, "Input files that the build wrote")->required()->type_name("");
  add_threads(command, arguments.threads);
  command.footer("Example:\n  bitumen sector out/brisbane/.bitumen-sectors/3_4-*.input");
}

void declare_verify(CLI::App& command, VerifyArguments& arguments) {
  command.description("Prove that a level can be driven");
  add_level_folder(command, arguments.folder);
  command.add_option("--picture", arguments.picture, "Where to draw the faults; by default DIR/bitumen-faults.png")
      ->type_name("PNG");
  add_threads(command, arguments.threads);
  command.add_flag("--json", arguments.json, "List every fault in JSON");
  command.footer("Example:\n  bitumen verify out/levels/southbank");
}

void declare_sim(CLI::App& command, SimArguments& arguments) {
  constexpr double kMostSeconds = 86'400;
  command.description("Let the autopilot play a level without a window, and print the result as JSON");
  add_level_folder(command, arguments.folder);
  command.add_option("--mode", arguments.mode, "The game; by default cruise")->check(CLI::IsMember(sim_modes()));
  command.add_option("--event", arguments.event, "The crash junction; by default the first")->type_name("ID");
  command.add_option("--seconds", arguments.seconds, "The most game time to play; by default 120")
      ->check(CLI::Range(0.0, kMostSeconds).description(""))
      ->type_name("S");
  command.add_option("--seed", arguments.seed, "Chooses the traffic; by default 1")->type_name("N");
  command.add_option("--traffic", arguments.traffic, "The most cars of traffic; by default 24")
      ->check(CLI::Range(0, sim::WorldSettings::kMostTraffic).description(""))
      ->type_name("N");
  command.add_option("--car", arguments.car, "The player's car; by default the fleet's first")->type_name("ID");
  add_cars_folder(command, "--cars", arguments.cars);
  command.add_option("--record", arguments.record, "Save the game as a replay")->type_name("FILE");
  command.add_option("--replay", arguments.replay, "Play a replay in place of the autopilot")
      ->excludes("--mode", "--event", "--seconds", "--seed", "--traffic", "--car")
      ->type_name("FILE");
  command.footer("Example:\n  bitumen sim out/levels/ibis_reach --mode cruise --seconds 300");
}

void declare_tune(CLI::App& command, TuneArguments& arguments) {
  constexpr int kMostRuns = 1000;
  command.description("Play each crash junction of a level, and set its medals from the scores");
  add_level_folder(command, arguments.folder);
  command.add_option("--runs", arguments.runs, "How often to play each; by default 14")
      ->check(CLI::Range(1, kMostRuns).description(""))
      ->type_name("N");
  add_cars_folder(command, "--cars", arguments.cars);
  add_threads(command, arguments.threads);
  command.add_flag("--json", arguments.json, "Report in JSON");
  command.footer("Example:\n  bitumen tune out/levels/ibis_reach");
}

void declare_check(CLI::App& command, CheckArguments& arguments) {
  command.description("Rebuild the project's levels and cars, and compare them with specs/record.json");
  command.add_flag("--update", arguments.update, "Accept what changed");
  add_threads(command, arguments.threads);
  command.add_flag("--json", arguments.json, "Report in JSON");
  command.footer("Examples:\n  bitumen check\n  bitumen check --update");
}

void declare_car_import(CLI::App& command, CarsArguments& arguments) {
  const auto request = std::make_shared<cars::ImportRequest>();
  command.description("Scale, turn and seat a glTF model as a car");
  command.add_option("FILE", request->file, "A .glb or .gltf file")->required()->type_name("");
  command.add_option("ID", request->id, "The name of its folder")->required();
  command.add_option("--length", request->length, "From nose to tail, in metres")->required()->type_name("M");
  command.add_option("--yaw", request->yaw, "The turn, anticlockwise from above, that points the nose along -Z")
      ->type_name("DEG");
  add_cars_folder(command, "-o,--output", arguments.output);
  command.callback([request, &arguments] { arguments.import = *request; });
  command.footer("Example:\n  bitumen cars import van.glb my_van --length 4.6 --yaw 180");
}

void declare_cars(CLI::App& command, CarsArguments& arguments) {
  command.description("Build the fleet and its contact sheet, or one car");
  auto* source = command.add_option("ID", arguments.source, "A car's id or a spec file");
  declare_car_import(*command.add_subcommand("import")->excludes(source), arguments);
  add_cars_folder(command, "-o,--output", arguments.output);
  add_threads(command, arguments.threads);
  command.footer(
      "Examples:\n  bitumen cars\n  bitumen cars datto_120y\n  bitumen cars import van.glb my_van --length 4.6");
}

void declare_textures(CLI::App& command, TexturesArguments& arguments) {
  command.description("Write out the texture set, or check it");
  command.add_option("-o,--output", arguments.output, "Where to write; by default out/textures")->type_name("DIR");
  add_own_textures(command, arguments.own);
  auto* check = command.add_flag("--check", arguments.check, "Measure each, flag duds and draw a contact sheet");
  command.add_flag("--json", arguments.json, "Report in JSON")->needs(check);
  command.footer("Examples:\n  bitumen textures\n  bitumen textures --check --textures my_textures");
}

void declare_new(CLI::App& command, NewArguments& arguments) {
  command.description("Start a level's spec in specs/");
  command.add_option("ID", arguments.id, "The level's id")->required();
  add_bbox(command, arguments.bounds, "The level's box, in degrees")->required();
  command.footer("Example:\n  bitumen new the_rocks --bbox 151.203,-33.863,151.212,-33.854");
}

void declare_fetch(CLI::App& command, FetchArguments& arguments) {
  command.description("Download a level's extract, and its terrain, into the cache");
  auto* source = command.add_option("ID", arguments.source, "A level's id or a spec file");
  command.add_flag("--all", arguments.all, "Download whatever any spec lacks")->excludes(source);
  add_fetch_settings(command, arguments.settings);
  command.footer("Examples:\n  bitumen fetch southbank\n  bitumen fetch southbank --source api\n  bitumen fetch --all");
}

}  // namespace

ExitStatus run_command_line(int argc, const char* const* argv) {
  CLI::App app("Compiles OpenStreetMap extracts into levels in which every street can be driven.", "bitumen");
  app.set_version_flag("--version", std::string(kGenerator));
  app.require_subcommand(0, 1);
  ExitStatus status = ExitStatus::Done;
  add_command(app, status, "build", declare_build, run_build);
  add_command(app, status, "sector", declare_sector, run_sector);
  add_command(app, status, "verify", declare_verify, run_verify);
  add_command(app, status, "check", declare_check, run_check);
  add_command(app, status, "sim", declare_sim, run_sim);
  add_command(app, status, "tune", declare_tune, run_tune);
  add_command(app, status, "cars", declare_cars, run_cars);
  add_player_command(app, argv, "play", "Drive a level, or choose one from the menu");
  add_player_command(app, argv, "shot", "Draw one frame of the player, with no display");
  add_command(app, status, "textures", declare_textures, run_textures);
  add_command(app, status, "new", declare_new, run_new);
  add_command(app, status, "fetch", declare_fetch, run_fetch);
  app.footer(R"(Examples:
  bitumen build monaco.osm.pbf -o out/monaco
  bitumen verify out/monaco

  bitumen new the_rocks --bbox 151.203,-33.863,151.212,-33.854
  bitumen fetch the_rocks
  bitumen build the_rocks)");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitStatus::Done;
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}; see --help", error.what()));
  }
  if (!app.get_subcommands().empty()) return status;
  fmt::print(stderr, "{}", app.help());
  return ExitStatus::BadUsage;
}

}  // namespace bitumen
