#pragma once

#include <functional>
#include <memory>

#include "runtime/sim/ghost.hpp"
#include "runtime/sim/replay.hpp"
#include "runtime/viewer/battlefield.hpp"
#include "runtime/viewer/camera.hpp"
#include "runtime/viewer/cast.hpp"
#include "runtime/viewer/effects.hpp"
#include "runtime/viewer/gates.hpp"
#include "runtime/viewer/ride_show.hpp"
#include "runtime/viewer/ruins.hpp"
#include "runtime/viewer/sounds.hpp"
#include "runtime/viewer/stage.hpp"
#include "runtime/viewer/ui/hud.hpp"

namespace bitumen::viewer {

/// A game in real time, with all that shows it. The fleet and the garage must outlive it.
class Session {
 public:
  /// Shows what `replay` holds, if anything, and plays on from there. Throws as `sim::Game` does.
  Session(std::shared_ptr<Stage> stage, const sim::Fleet& fleet, Garage& garage, sim::Replay replay);

  /// Plays for `real_seconds`, with the autopilot if there are no controls. Returns what there is to hear.
  Sounds advance(float real_seconds, const std::optional<sim::Controls>& controls);
  /// Takes the camera from an earlier session and, in a game with no start line, the car's place and speed.
  void take_over_from(const Session& earlier);
  /// Its meshes last until the next call.
  Frame frame(const View& view, bool overlay);

  [[nodiscard]] const std::shared_ptr<Stage>& stage() const { return stage_; }
  [[nodiscard]] const sim::Game& game() const { return game_; }
  [[nodiscard]] const sim::Tape& tape() const { return tape_; }
  /// Only a game of laps has one.
  [[nodiscard]] std::optional<sim::Ghost>& ghost() { return ghost_; }
  [[nodiscard]] sim::Pose player_pose() const { return drawn_pose(game_.world().player().body, share_); }
  [[nodiscard]] Camera& camera() { return camera_; }
  [[nodiscard]] Hud& hud() { return hud_; }

  /// Told of the world after each step.
  std::function<void(const sim::World&)> on_step;
  /// Told of each best lap, unless it is in a replay.
  std::function<void(const sim::Lap&)> on_best_lap;
  /// Told once, when the game is won or lost, unless that is in a replay.
  std::function<void()> on_end;

 private:
  void step(const sim::Controls& controls);

  std::shared_ptr<Stage> stage_;
  sim::Tape tape_;
  sim::Game game_;
  std::optional<sim::Ghost> ghost_;
  BattleMeshes battle_meshes_;
  Cast cast_;
  Ruins ruins_;
  Gates gates_;
  Effects effects_;
  std::optional<RideShow> ride_;
  Camera camera_;
  Hud hud_;
  Sounds sounds_;
  float share_ = 0;  ///< of a step that has passed and has not been played
};

}  // namespace bitumen::viewer
