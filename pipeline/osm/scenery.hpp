#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pipeline/geometry/vec.hpp"
#include "pipeline/osm/faults.hpp"

namespace bitumen {

enum class Species : std::uint8_t { Fig, Palm, Jacaranda, Broadleaf, Conifer, Count };

struct Tree {
  std::int64_t id = 0;
  Vec2 at{0};
  Species species = Species::Count;  ///< `Count` where the map does not say
};

enum class SeatKind : std::uint8_t { Bench, BusStop };

struct Seat {
  std::int64_t id = 0;
  SeatKind kind = SeatKind::Bench;
  Vec2 at{0};
  bool sheltered = false;
};

enum class BoundaryKind : std::uint8_t { Fence, Wall, Hedge, TreeRow };

struct Boundary {
  std::int64_t id = 0;
  BoundaryKind kind = BoundaryKind::Fence;
  double height = 0;
  std::vector<Vec2> points;
};

/// One way to pick out objects of a map. Names match in any case.
struct Selector {
  enum class By : std::uint8_t { Id, Tag, Name, NameStart };

  By by = By::Name;
  std::string text;  ///< the name, or the tag's value
  std::string key;
  OsmId id;
};

/// An object that a selector picked out.
struct Sighting {
  size_t selector = 0;
  OsmId id;
  Vec2 centre{0};
  Vec2 heading{1, 0};  ///< of its longest side
};

/// What is mapped that only dresses a level.
struct Scenery {
  std::vector<Tree> trees;
  std::vector<Seat> seats;
  std::vector<Boundary> boundaries;
  std::vector<Sighting> sightings;
};

}  // namespace bitumen
