#pragma once

#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// A duel on the loop. Once the cars are far apart, the one that is further round has won.
class Outrun : public Mode {
 public:
  /// Begins with a rival that is level with the player, in place of `start`.
  void challenge(World& world, BodyId rival);

  void start(World& world) override;
  Controls control(World& world, const Controls& controls) override;
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  [[nodiscard]] float gap(const World& world) const;
  [[nodiscard]] float lead(const World& world) const;

  BodyId rival_ = kNobody;
  float lapped_metres_ = 0;  ///< whole laps by which the player led at the start
  bool forfeited_ = false;
};

}  // namespace bitumen::sim
