#pragma once

#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// Free roam, with traffic and two rivals that lap the race path. Outruns and pursuits arise in it. It never ends.
class Cruise : public Mode {
 public:
  void start(World& world) override;
  Controls control(World& world, const Controls& controls) override;
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  void time_laps(const World& world);
  void follow_heat(const World& world);
  void begin_contest(World& world);
  void end_contest(World& world, Outcome outcome);

  std::optional<float> joined_at_;  ///< the player's `race_metres` on first reaching the race path
  int laps_ = 0;
  double lap_started_ = 0;
  std::optional<double> best_lap_;

  bool policed_ = false;
  float heat_ = 0;                 ///< 0 to 1
  std::unique_ptr<Mode> contest_;  ///< the outrun or pursuit that is going on
  double calm_until_ = 0;          ///< seconds, before which no outrun starts
  int outruns_ = 0;
  int pursuits_ = 0;
  int contests_won_ = 0;
};

}  // namespace bitumen::sim
