#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/gameplay/road_graph.hpp"

namespace bitumen {

/// A name without case, accents or punctuation, and with "Street", "Road" and the like cut to "st" and "rd".
std::string name_key(std::string_view name);

/// The roads that bear one name.
struct NamedStreet {
  std::string name;         ///< as the map spells it
  std::vector<bool> roads;  ///< by road

  [[nodiscard]] bool has(Dart dart) const { return roads[dart / 2]; }
};

/// Finds the street that a spec names for `purpose`. If the level has none, adds a warning with the nearest names.
std::optional<NamedStreet> find_street(const RoadGraph& graph, std::string_view name, std::string_view purpose,
                                       std::vector<std::string>& warnings);

/// A name as a part of an id: "Albert Street" gives "albert". Empty if it has no Latin letter or digit.
std::string slug_of(std::string_view name);

}  // namespace bitumen
