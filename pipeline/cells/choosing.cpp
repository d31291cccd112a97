#include "pipeline/cells/choosing.hpp"

#include <utility>

#include "pipeline/cells/edifices.hpp"
#include "pipeline/osm/selector_text.hpp"

namespace bitumen {
namespace {

/// A node stands for the building that it is in.
std::optional<OsmId> building_seen(const Sighting& sighting, std::span<const Building> buildings) {
  if (sighting.id.type != OsmType::Node) {
    const bool is_building = std::ranges::binary_search(buildings, sighting.id, {}, &Building::id);
    return is_building ? std::optional(sighting.id) : std::nullopt;
  }
  const auto found = std::ranges::find_if(
      buildings, [&](const Building& each) { return !each.part && contains(each.footprint, sighting.centre); });
  return found == buildings.end() ? std::nullopt : std::optional(found->id);
}

}  // namespace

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
      if (const auto id = building_seen(sighting, features.buildings)) marking.buildings.push_back(*id);
    }
    std::ranges::sort(marking.buildings);
    if (!marking.buildings.empty()) continue;
    warnings.push_back("destructible: no building in the level has " + words_for(marking.selectors.back()));
  }
  add_edifices(wanted.edifices, features);
  return warnings;
}

}  // namespace bitumen
