#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/sim/world.hpp"

namespace bitumen::sim {

/// A game with nothing to win ends `Undecided`.
enum class Outcome : std::uint8_t { Playing, Won, Lost, Undecided };
enum class Unit : std::uint8_t { Count, Dollars, Seconds, Metres, Place };
enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

struct Figure {
  std::string_view key;  ///< in JSON, which leaves out a figure that has none
  double value = 0;
  std::string_view label;  ///< on the screen, which leaves out a figure that has none
  Unit unit = Unit::Count;
  int out_of = 0;  ///< 0 if it has no total
};

struct Gauge {
  std::string_view label;
  float share = 0;
  glm::vec2 sweet{0};  ///< the shares between which the player should act
};

/// An arch over the road, to drive through.
struct Gate {
  enum class Kind : std::uint8_t { Next, Later, Finish };
  Kind kind = Kind::Next;
  Pose pose;  ///< on the road, midway between its posts
  float width = 0;
};

/// What a player needs to see of a game in play.
struct Status {
  std::vector<Figure> figures;
  std::optional<Gauge> gauge;
  std::string_view sign;            ///< a warning that stands, such as WANTED
  std::string_view hint;            ///< which keys do what
  std::optional<glm::vec3> target;  ///< where to go
  std::vector<Gate> gates;
};

struct Result {
  std::string_view headline;  ///< empty for plain words of winning or losing
  std::vector<Figure> figures;
  /// What a best result is kept by: fewer seconds, and more of anything else. None if this one does not count.
  std::optional<Figure> score;
  Medal medal = Medal::None;
  std::string_view footnote;
};

/// The rules of a game, over the one simulation. Each has a row in the table in `game.cpp`.
class Mode {
 public:
  virtual ~Mode() = default;
  /// Changes what the world is made with.
  virtual void prepare(WorldSettings& /*settings*/) const {}
  /// Places the cars.
  virtual void start(World& world) = 0;
  /// Called before each step. Acts on the keys that mean something else here, and returns what the car should do.
  virtual Controls control(World& /*world*/, const Controls& controls) { return controls; }
  /// Called after each step, until it says that the game is over.
  virtual Outcome judge(World& world) = 0;
  /// A driver that plays the mode in the player's car. It may refer to the mode.
  [[nodiscard]] virtual std::unique_ptr<Driver> autopilot(const World& world) const = 0;
  [[nodiscard]] virtual Status status(const World& world) const = 0;
  /// As things stand, if the outcome is `Playing`.
  [[nodiscard]] virtual Result result(const World& world, Outcome outcome) const = 0;

  /// The last thing announced, once.
  std::string take_news() { return std::exchange(news_, {}); }

 protected:
  /// Gives the player a few big words for a moment.
  void announce(std::string words) { news_ = std::move(words); }

 private:
  std::string news_;
};

inline Figure time_taken(const World& world) { return {"", world.seconds(), "TIME", Unit::Seconds}; }

/// The score of a game that is to be won quickly.
inline std::optional<Figure> winning_time(const World& world, Outcome outcome) {
  return outcome == Outcome::Won ? std::optional(time_taken(world)) : std::nullopt;
}

/// What it costs to do `damage`, from 0 to 1, to a car.
inline double repair_dollars(const Car& car, float damage) {
  constexpr double kDollarsPerKilogram = 25;
  return damage * car.model->stats.mass * kDollarsPerKilogram;
}

/// What an event cost, if it was an impact on traffic or a parked car, or damage to a building.
inline double dollars_of(const World& world, const Event& event) {
  const Car* car = event.kind == EventKind::Impact ? world.find_car(event.car) : nullptr;
  return car != nullptr && car->is_extra() ? repair_dollars(*car, event.damage) : event.dollars;
}

}  // namespace bitumen::sim
