#include "runtime/sim/battle.hpp"

namespace bitumen::sim {

void Battle::prepare(WorldSettings& settings) const {
  Race::prepare(settings);
  settings.battle = true;
}

void Battle::count(const Event& event, BodyId player) {
  const bool is_own = event.car == player;
  if (event.kind == EventKind::Used) ++(is_own ? items_used_ : rival_items_used_);
  if (event.kind == EventKind::Refuelled && is_own) ++refuels_;
  if (event.kind == EventKind::Takedown && is_own) ++takedowns_;
  if (event.kind == EventKind::RanDry && is_own) announce("OUT OF FUEL");
  if (event.kind != EventKind::Entered && event.kind != EventKind::Struck) return;
  if (is_own) ++hits_taken_;
  if (!is_own && event.owner == player) ++hits_dealt_;
}

Outcome Battle::judge(World& world) {
  for (const Event& event : world.events()) {
    count(event, world.player().body.id);
    // A write-off comes back mended, or every crater would wreck it again.
    Car* car = event.kind == EventKind::Reset ? world.edit_car(event.car) : nullptr;
    if (car != nullptr && car->damage >= 1) car->damage = 0;
  }
  return Race::judge(world);
}

Status Battle::status(const World& world) const {
  Status status = Race::status(world);
  status.hint = "Boxes hold items, which E uses. Red cans hold fuel";
  if (const Kit& kit = world.player().kit; kit.is_low()) status.sign = kit.fuel > 0 ? "LOW FUEL" : "NO FUEL";
  return status;
}

Result Battle::result(const World& world, Outcome outcome) const {
  Result result = Race::result(world, outcome);
  result.headline = outcome == Outcome::Won ? "BATTLE WON" : "BATTLE LOST";
  result.figures.insert(result.figures.end(), {{"items_used", static_cast<double>(items_used_)},
                                               {"rival_items_used", static_cast<double>(rival_items_used_)},
                                               {"hits_dealt", static_cast<double>(hits_dealt_), "HITS DEALT"},
                                               {"hits_taken", static_cast<double>(hits_taken_), "HITS TAKEN"},
                                               {"refuels", static_cast<double>(refuels_)},
                                               {"", static_cast<double>(takedowns_), "TAKEDOWNS"}});
  return result;
}

}  // namespace bitumen::sim
