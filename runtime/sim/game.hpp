#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/sim/world.hpp"

namespace bitumen::sim {

enum class Outcome : std::uint8_t { Playing, Won, Lost };

struct Figure {
  std::string_view key;
  double value = 0;
};

/// The rules of a game, over the one simulation.
class Mode {
 public:
  virtual ~Mode() = default;
  /// Changes what the world is made with.
  virtual void prepare(WorldSettings& /*settings*/) const {}
  /// Places the cars. Throws `DataError` if the level lacks what the mode needs.
  virtual void start(World& world) = 0;
  /// Called after each step.
  virtual Outcome judge(World& world) = 0;
  /// A driver that plays the mode in the player's car.
  [[nodiscard]] virtual std::unique_ptr<Driver> autopilot(const World& world) const = 0;
  /// What the mode adds to a result.
  [[nodiscard]] virtual std::vector<Figure> figures(const World& world) const = 0;
};

std::vector<std::string> mode_names();

struct GameSettings {
  std::string mode = "cruise";
  std::string car;  ///< the player's, by id; empty for the fleet's first
  WorldSettings world;
};

/// A mode being played in a world of its own.
class Game {
 public:
  /// Throws `UsageError` for an unknown mode, and `DataError` for an unknown car or an unfit level.
  Game(const Level& level, const Fleet& fleet, const GameSettings& settings);

  /// Advances by `kStep`. To play in real time, step once for each `kStep / world().time_scale()` seconds.
  void step(const Controls& controls);
  /// What the autopilot would do in this step.
  Controls autopilot();

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] World& world() { return world_; }
  [[nodiscard]] const Mode& mode() const { return *mode_; }
  [[nodiscard]] Outcome outcome() const { return outcome_; }

 private:
  std::unique_ptr<Mode> mode_;
  World world_;
  std::unique_ptr<Driver> autopilot_;
  Outcome outcome_ = Outcome::Playing;
};

/// Lets the autopilot play until the game is decided or `seconds` have passed, and returns the result as JSON.
std::string play_to_json(const Level& level, const Fleet& fleet, const GameSettings& settings, double seconds);

}  // namespace bitumen::sim
