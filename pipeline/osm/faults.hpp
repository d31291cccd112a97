#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bitumen {

enum class OsmType : std::uint8_t { Node, Way, Relation };

struct OsmId {
  OsmType type = OsmType::Way;
  std::int64_t number = 0;

  friend auto operator<=>(const OsmId&, const OsmId&) = default;  // NOLINT(modernize-use-nullptr): its implied `!= 0`
};

enum class FaultKind : std::uint8_t {
  MissingNodes,
  BadHeight,
  BadLevels,
  BadWidth,
  BadLanes,
  BadLayer,
  BadSpeed,
  BadOutline,
  IncompleteRelation,
  BuildingOnStreet,  ///< a building was cut back or left out
  StaysSolid,        ///< a building could not be split into cells
  WayGaveWay,        ///< a stretch of a lesser way was left out, since no heights let it pass another
  Contradiction,     ///< two public streets can neither meet nor clear each other
};

/// Something wrong in the data that the build worked around.
struct DataFault {
  FaultKind kind = FaultKind::MissingNodes;
  OsmId id;
  std::string detail;  ///< the bad value or the other party; may be empty
};

using Faults = std::vector<DataFault>;

}  // namespace bitumen
