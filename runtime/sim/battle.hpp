#pragma once

#include "runtime/sim/race.hpp"

namespace bitumen::sim {

/// A race with pick-ups, fuel and hazards.
class Battle : public Race {
 public:
  static bool fits(const Level& level) { return level.race && !level.battle.pickups.empty(); }

  void prepare(WorldSettings& settings) const override;
  Outcome judge(World& world) override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  void count(const Event& event, BodyId player);

  int items_used_ = 0;
  int rival_items_used_ = 0;
  int hits_dealt_ = 0;
  int hits_taken_ = 0;
  int refuels_ = 0;
  int takedowns_ = 0;
};

}  // namespace bitumen::sim
