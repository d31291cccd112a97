#pragma once

#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// Free roam, with traffic and two rivals that lap the race path. It never ends.
class Cruise : public Mode {
 public:
  void start(World& world) override;
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& /*world*/) const override { return {}; }
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  std::optional<float> joined_at_;  ///< the player's `race_metres` on first reaching the race path
  int laps_ = 0;
  double lap_started_ = 0;
  std::optional<double> best_lap_;
};

}  // namespace bitumen::sim
