#include "pipeline/osm/sightings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/json_text.hpp"

namespace bitumen {

std::string words_for(const Selector& selector) {
  if (selector.by == Selector::By::Id) return fmt::format("the id {}", selector.text);
  if (selector.by == Selector::By::Tag)
    return fmt::format("the tag {}", json_string(selector.key + "=" + selector.text));
  return fmt::format("{} {}", selector.by == Selector::By::Name ? "the name" : "a name that starts",
                     json_string(selector.text));
}

const Building* building_seen(const Sighting& sighting, const std::vector<Building>& buildings) {
  const auto holds_node = [&](const Building& each) { return !each.part && contains(each.footprint, sighting.centre); };
  const bool is_node = sighting.id.type == OsmType::Node;
  const auto found = is_node ? std::ranges::find_if(buildings, holds_node)
                             : std::ranges::lower_bound(buildings, sighting.id, {}, &Building::id);
  return found != buildings.end() && (is_node || found->id == sighting.id) ? &*found : nullptr;
}

}  // namespace bitumen
