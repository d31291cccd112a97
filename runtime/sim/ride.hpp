#pragma once

#include "runtime/ride/cart.hpp"
#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// The player's car is the cart of a coaster: the track carries it, and the player shifts it sideways for coins.
class Ride : public Mode {
 public:
  static bool fits(const Level& level) { return level.ride.has_value(); }

  void start(World& world) override;
  Controls control(World& world, const Controls& controls) override;
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

  [[nodiscard]] const tracks::Ride& plan() const { return *plan_; }
  [[nodiscard]] const tracks::Line& line() const { return *line_; }
  [[nodiscard]] const tracks::Cart& cart() const { return *cart_; }
  /// For each of the plan's coins.
  [[nodiscard]] const std::vector<bool>& taken() const { return taken_; }
  [[nodiscard]] int coins() const;

 private:
  void board();
  void call_laps();
  void take_coins();
  void carry(Car& car);

  const tracks::Ride* plan_ = nullptr;
  std::unique_ptr<tracks::Line> line_;
  std::unique_ptr<tracks::Cart> cart_;
  std::vector<bool> taken_;
  float steer_ = 0;
  float pitch_ = 0;
  float twirl_ = 0;  ///< radians by which the car faces away from its travel
  float flame_seconds_ = 0;
  float parked_seconds_ = 0;
};

}  // namespace bitumen::sim
