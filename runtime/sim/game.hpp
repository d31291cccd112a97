#pragma once

#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

std::vector<std::string> mode_names();

/// A game that a level supports.
struct Offer {
  std::string mode;
  std::string event;  ///< its id, in a mode that is played at an event
  std::string title;
};
std::vector<Offer> offers(const Level& level);

struct GameSettings {
  std::string mode = "cruise";
  std::string car;  ///< the player's, by id; empty for the fleet's first
  WorldSettings world;
  std::string event;  ///< by id, for a mode that is played at one; empty for the level's first
};

/// A mode being played in a world of its own.
class Game {
 public:
  /// Throws `UsageError` for an unknown mode, and `DataError` for an unknown car or event or an unfit level.
  Game(const Level& level, const Fleet& fleet, const GameSettings& settings);

  /// Advances by `kStep`. To play in real time, step once for each `kStep / world().time_scale()` seconds. The world
  /// stands still during the countdown, and runs on without the controls once the game is over.
  void step(const Controls& controls);
  /// What the autopilot would do in this step.
  Controls autopilot();

  [[nodiscard]] const Offer& offer() const { return offer_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] World& world() { return world_; }
  [[nodiscard]] const Mode& mode() const { return *mode_; }
  /// Seconds until the start.
  [[nodiscard]] float countdown() const { return static_cast<float>(countdown_steps_) * kStep; }
  [[nodiscard]] Status status() const { return mode_->status(world_); }
  /// What the mode announced in the last step.
  [[nodiscard]] const std::string& news() const { return news_; }
  [[nodiscard]] Outcome outcome() const { return outcome_; }
  /// As it was when the game ended, or as things stand.
  [[nodiscard]] Result result() const { return result_ ? *result_ : mode_->result(world_, outcome_); }

 private:
  Offer offer_;
  std::unique_ptr<Mode> mode_;
  World world_;
  std::unique_ptr<Driver> autopilot_;
  int countdown_steps_;
  std::string news_;
  Outcome outcome_ = Outcome::Playing;
  std::optional<Result> result_;
};

}  // namespace bitumen::sim
