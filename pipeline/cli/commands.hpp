#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/fleet_folder.hpp"
#include "pipeline/cars/import.hpp"
#include "pipeline/cli/console.hpp"
#include "pipeline/fetch/fetch.hpp"
#include "pipeline/spec/spec.hpp"

/// Each subcommand is a function of its parsed arguments, in a file of its own. They throw `DataError` or `UsageError`.
namespace bitumen {

struct BuildArguments {
  std::string source;
  bool all = false;
  std::filesystem::path output;  ///< the level's folder or, with `all`, the folder of those; empty for the default
  std::optional<GeoBounds> bounds;
  std::optional<TrafficSide> traffic_side;
  std::filesystem::path terrain;
  std::string style;
  std::filesystem::path textures;
  std::optional<Detail> detail;
  std::optional<int> laps;
  std::optional<tracks::Pace> pace;
  std::optional<bool> coins;
  bool sectored = false;
  std::optional<int> sector_metres;
  bool slurm = false;
  bool watch = false;
  bool fetch = false;
  FetchSettings fetch_settings;
  int threads = 0;
  bool strict = false;
  bool timings = false;
  bool json = false;
};
ExitStatus run_build(const BuildArguments& arguments);

struct SectorArguments {
  std::vector<std::filesystem::path> inputs;
  int threads = 0;
};
ExitStatus run_sector(const SectorArguments& arguments);

struct FetchArguments {
  std::string source;
  bool all = false;
  FetchSettings settings;  ///< an empty endpoint means the public server
};
ExitStatus run_fetch(const FetchArguments& arguments);
/// These download only what is not yet cached, and say on `report` what they saved.
void fetch_missing(const Spec& spec, const FetchSettings& settings, std::FILE* report);
ExitStatus fetch_all_missing(const FetchSettings& settings, std::FILE* report);

struct TexturesArguments {
  std::filesystem::path output = "out/textures";
  std::filesystem::path own;  ///< a folder of replacements; empty for none
  bool check = false;
  bool json = false;
};
ExitStatus run_textures(const TexturesArguments& arguments);

struct NewArguments {
  std::string id;
  GeoBounds bounds;
};
ExitStatus run_new(const NewArguments& arguments);

struct VerifyArguments {
  std::filesystem::path folder;
  std::filesystem::path picture;  ///< empty for the default
  int threads = 0;
  bool json = false;
};
ExitStatus run_verify(const VerifyArguments& arguments);

struct SimArguments {
  std::filesystem::path folder;
  std::string mode = "cruise";
  std::string event;
  double seconds = 120;
  std::uint32_t seed = 1;
  int traffic = 24;
  std::string car;
  std::filesystem::path cars;  ///< empty for the default
  std::filesystem::path record;
  std::filesystem::path replay;
};
ExitStatus run_sim(const SimArguments& arguments);
std::vector<std::string> sim_modes();
namespace sim {
struct Fleet;
}
/// The fleet that `--cars` names, or the default one if that is empty.
sim::Fleet load_cars(const std::filesystem::path& folder);

struct TuneArguments {
  std::filesystem::path folder;
  int runs = 14;
  std::filesystem::path cars;  ///< empty for the default
  int threads = 0;
  bool json = false;
};
ExitStatus run_tune(const TuneArguments& arguments);

struct CheckArguments {
  bool update = false;
  int threads = 0;
  bool json = false;
};
ExitStatus run_check(const CheckArguments& arguments);

struct CarsArguments {
  std::string source;  ///< empty for the whole fleet
  std::filesystem::path output = kDefaultCarsFolder;
  int threads = 0;
  std::optional<cars::ImportRequest> import;
};
ExitStatus run_cars(const CarsArguments& arguments);

/// Becomes `bitumen-play`, which lies beside this program, with the same arguments. `argv` ends with a null pointer.
[[noreturn]] void hand_over_to_player(const char* const* argv);

/// Parses the command line and runs the subcommand that it names.
ExitStatus run_command_line(int argc, const char* const* argv);

}  // namespace bitumen
