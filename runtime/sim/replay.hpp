#pragma once

#include "runtime/sim/game.hpp"

namespace bitumen::sim {

/// A game, as all that is needed to play it again.
struct Replay {
  static constexpr size_t kStepsPerState = 60;
  static constexpr size_t kMostSteps = 216'000;  ///< an hour, after which no more is recorded

  GameSettings settings;
  std::vector<Controls> controls;   ///< for each step
  std::vector<std::string> states;  ///< of the player's car, before every `kStepsPerState` steps
};

/// Steps a new game through what a replay holds, and records whatever follows.
class Tape {
 public:
  explicit Tape(Replay replay) : replay_(std::move(replay)) {}

  /// `controls` count only once the replay has run out.
  void step(Game& game, const Controls& controls);

  [[nodiscard]] bool replaying() const { return step_ < replay_.controls.size(); }
  [[nodiscard]] const Replay& replay() const { return replay_; }
  /// How often the car was not as recorded, and was put right. None, unless the level, fleet or program has changed.
  [[nodiscard]] int corrections() const { return corrections_; }

 private:
  Replay replay_;
  size_t step_ = 0;
  int corrections_ = 0;
};

/// Lets the autopilot play until the game is decided or `seconds` have passed, and returns the result as JSON.
/// A `tape` records it or, if it holds a replay, plays that to its end instead.
std::string play_to_json(const Level& level, const Fleet& fleet, const GameSettings& settings, double seconds,
                         Tape* tape = nullptr);

}  // namespace bitumen::sim
