#pragma once

#include "runtime/sim/world.hpp"

namespace bitumen::sim {

/// One lap of the player's car.
struct Lap {
  static constexpr size_t kStepsPerState = 6;
  static constexpr size_t kMostStates = 12'000;  ///< twenty minutes

  const CarModel* model = nullptr;
  size_t steps = 0;
  std::vector<std::string> states;  ///< from its start
};

/// Records each lap of a race, and drives the best one beside the player. It touches nothing in the world.
class Ghost {
 public:
  /// The first lap starts with the world as it is.
  Ghost(const World& world, std::optional<Lap> best);

  /// Takes in a step, if the world has made one. Returns whether it ended the best lap yet.
  bool notice(const World& world);

  [[nodiscard]] const std::optional<Lap>& best() const { return best_; }
  /// As it was this far into the best lap. None if there is no such lap, or it is over.
  [[nodiscard]] const std::optional<Car>& car() const { return car_; }

 private:
  void begin_lap(const World& world);
  void drive();

  std::optional<Lap> best_;
  Lap lap_;
  double seconds_;
  std::optional<Car> car_;
  Pose from_, to_;  ///< of the states on each side of now
};

}  // namespace bitumen::sim
