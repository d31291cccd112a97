#pragma once

#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// The mode `crash`: a minute in which to do damage to traffic and parked cars.
class Rampage : public Mode {
 public:
  static bool fits(const Level& level);

  void start(World& /*world*/) override {}
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  double dollars_ = 0;
};

}  // namespace bitumen::sim
