#include "pipeline/level/fault_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "formats/json_text.hpp"
#include "pipeline/osm/ids.hpp"

namespace bitumen {

FaultWords words_for(FaultKind kind) {
  switch (kind) {
    case FaultKind::MissingNodes:
      return {"missing_nodes", "way with missing nodes"};
    case FaultKind::BadHeight:
      return {"bad_height", "height that makes no sense"};
    case FaultKind::BadLevels:
      return {"bad_levels", "levels that make no sense"};
    case FaultKind::BadWidth:
      return {"bad_width", "width that makes no sense"};
    case FaultKind::BadLanes:
      return {"bad_lanes", "lanes that make no sense"};
    case FaultKind::BadLayer:
      return {"bad_layer", "layer that makes no sense"};
    case FaultKind::BadSpeed:
      return {"bad_speed", "speed limit that makes no sense"};
    case FaultKind::BadOutline:
      return {"bad_outline", "outline that encloses nothing"};
    case FaultKind::IncompleteRelation:
      return {"incomplete_relation", "relation with missing members"};
    case FaultKind::BuildingOnStreet:
      return {"building_on_street", "building cut back from a street"};
    case FaultKind::StaysSolid:
      return {"stays_solid", "building that cannot be split into cells and stays solid"};
    case FaultKind::WayGaveWay:
      return {"way_gave_way", "lesser way partly left out"};
    case FaultKind::Contradiction:
      return {"contradiction", "street to which the map leaves too little room"};
  }
  return {};
}

std::string culprit_of(const DataFault& fault) {
  constexpr size_t kLongestDetail = 48;
  if (fault.detail.empty()) return path_of(fault.id);
  const std::string quoted = json_string(std::string_view(fault.detail).substr(0, kLongestDetail));
  return fmt::format("{} ({})", path_of(fault.id), quoted.substr(1, quoted.size() - 2));
}

void put_in_order(Faults& faults) {
  const auto key = [](const DataFault& fault) { return std::tie(fault.kind, fault.id, fault.detail); };
  std::ranges::sort(faults, {}, key);
  const auto same = [&](const DataFault& a, const DataFault& b) { return key(a) == key(b); };
  faults.erase(std::unique(faults.begin(), faults.end(), same), faults.end());
}

}  // namespace bitumen
