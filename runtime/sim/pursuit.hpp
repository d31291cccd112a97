#pragma once

#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// Police hunt the player, until they are left behind or have the car pinned.
class Pursuit : public Mode {
 public:
  /// Whether there are streets, with room in them to get away.
  static bool fits(const Level& level);

  /// Brings in the police, wherever the player is.
  void start(World& world) override;
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  float nearest_ = 0;  ///< metres to a police car that is running
  float clear_seconds_ = 0;
  float pinned_seconds_ = 0;
};

}  // namespace bitumen::sim
