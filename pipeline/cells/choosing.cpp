#include "pipeline/cells/choosing.hpp"

#include <utility>

#include "pipeline/cells/edifices.hpp"
#include "pipeline/osm/sightings.hpp"

namespace bitumen {

std::vector<Selector> with_markings(std::vector<Selector> others, const Destructibles& wanted) {
  for (const Marking& marking : wanted.markings) std::ranges::copy(marking.selectors, std::back_inserter(others));
  return others;
}

std::vector<std::string> choose_destructibles(Destructibles& wanted, size_t others, Features& features) {
  std::vector<std::string> warnings;
  size_t end = others;
  for (Marking& marking : wanted.markings) {
    const size_t first = std::exchange(end, end + marking.selectors.size());
    for (const Sighting& sighting : features.scenery.sightings) {
      if (sighting.selector < first || sighting.selector >= end) continue;
      if (const Building* seen = building_seen(sighting, features.buildings)) marking.buildings.push_back(seen->id);
    }
    std::ranges::sort(marking.buildings);
    if (!marking.buildings.empty()) continue;
    warnings.push_back("destructible: no building in the level has " + words_for(marking.selectors.back()));
  }
  add_edifices(wanted.edifices, features);
  return warnings;
}

}  // namespace bitumen
