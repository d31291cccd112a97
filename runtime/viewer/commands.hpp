#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "formats/fleet_folder.hpp"
#include "runtime/sim/recordings.hpp"
#include "runtime/viewer/camera.hpp"
#include "runtime/viewer/draw/renderer.hpp"

namespace bitumen::viewer {

struct PlayArguments {
  std::filesystem::path level;  ///< empty for the menu
  std::filesystem::path levels_folder = "out/levels";
  std::filesystem::path cars_folder = kDefaultCarsFolder;
  sim::GameSettings game;
  std::filesystem::path replay;  ///< to play in place of `game`
  std::filesystem::path record;
  glm::ivec2 size{1280, 720};
  Quality quality = Quality::High;
  CameraKind camera = CameraKind::Chase;
  bool overlay = false;
  bool events = false;
  bool autopilot = false;
};
/// The replay that the arguments name, or else an empty one of their game.
inline sim::Replay first_game(const PlayArguments& arguments, const sim::Level& level, const sim::Fleet& fleet) {
  return arguments.replay.empty() ? sim::Replay{arguments.game} : sim::read_replay(arguments.replay, level, fleet);
}
void run_play(const PlayArguments& arguments);

struct ShotArguments : PlayArguments {
  std::filesystem::path output;
  int frames = 0;
  int redraws = 0;                    ///< to time
  std::optional<sim::Controls> held;  ///< none for the autopilot
  std::optional<glm::vec3> from;
  std::optional<glm::vec3> at;
  std::optional<float> field_degrees;
  bool beside_car = false;  ///< `from` and `at` are in the car's frame
  bool no_hud = false;
  bool menu = false;
  bool json = false;
};
void run_shot(const ShotArguments& arguments);

}  // namespace bitumen::viewer
