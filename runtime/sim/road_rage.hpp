#pragma once

#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// Takedowns on the loop against the clock, of rivals that keep coming.
class RoadRage : public Mode {
 public:
  void start(World& world) override;
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  int takedowns_ = 0;
};

}  // namespace bitumen::sim
