#pragma once

#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// Laps of the loop against three rivals, through every gate in turn.
class Race : public Mode {
 public:
  void start(World& world) override;
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  struct Racer {
    BodyId id = kNobody;
    int gates = 0;  ///< that it has passed, not counting the start
    std::optional<double> finished;
  };

  [[nodiscard]] float gate_at(const World& world, int number) const;
  [[nodiscard]] int place(const World& world) const;
  void follow(World& world, Racer& racer);
  void finish_lap(World& world);

  std::vector<Racer> racers_;  ///< the player first
  int gates_a_lap_ = 0;
  float gate_spacing_ = 0;
  std::vector<double> laps_;  ///< the player's, in seconds
  double lap_started_ = 0;
};

}  // namespace bitumen::sim
