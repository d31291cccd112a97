#pragma once

#include "runtime/sim/fleet.hpp"
#include "runtime/sim/level.hpp"

/// Measures medals by letting the autopilot play each crash junction.
namespace bitumen {

struct EventTuning {
  std::string id;
  double delay = 0;
  std::vector<int> dollars;      ///< of each run; run `i` is the autopilot with seed `i + 1`
  std::optional<Medals> medals;  ///< none for a fault
  std::string fault;
};

/// The 35th, 65th and 88th percentiles, rounded down to two figures, above zero and strictly rising. None if most runs
/// scored nothing, or if no run would win gold.
std::optional<Medals> medals_for(std::vector<int> dollars);

/// Plays each event, dropped ones too, and retimes those that give no medals. The level's events are left with their
/// new delays.
std::vector<EventTuning> tune_events(sim::Level& level, const sim::Fleet& fleet, int runs);

/// Writes `medals.json`, and the medals and faults in `junctions.json`. Throws `DataError` if a build has changed a
/// tuned event since the level was loaded; that event then has neither.
void save_tuning(const sim::Level& level, const sim::Fleet& fleet, const std::vector<EventTuning>& tunings);

}  // namespace bitumen
