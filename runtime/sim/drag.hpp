#pragma once

#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// A sprint down the strip against the same car, won on the timing of shifts.
class Drag : public Mode {
 public:
  static bool fits(const Level& level);

  void prepare(WorldSettings& settings) const override { settings.traffic = 0; }
  void start(World& world) override;
  Controls control(World& world, const Controls& controls) override;
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  enum class Shift : std::uint8_t { Short, Perfect, Late };
  struct Gearbox {
    int gear = 1;
    float revs = 0;
    int perfect_shifts = 0;

    /// Runs for a step, and shows its gear and revs on the car.
    void run(Car& car);
    Shift shift(Car& car);
  };

  /// Metres left to the finish line.
  [[nodiscard]] float to_go(const Car& car) const { return finish_.to_local(car.body.pose.position).z; }

  Pose finish_;
  BodyId opponent_ = kNobody;
  Gearbox players_;
  Gearbox opponents_;
  bool shift_held_ = false;
};

}  // namespace bitumen::sim
