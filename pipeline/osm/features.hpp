#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/geo.hpp"
#include "pipeline/geometry/polygon.hpp"
#include "pipeline/osm/appearance.hpp"
#include "pipeline/osm/faults.hpp"
#include "pipeline/osm/scenery.hpp"

/// An extract as typed features in level metres. No later stage looks at a tag.
namespace bitumen {

/// From the most important down. Cars can drive everything up to `Pedestrian`.
enum class WayClass : std::uint8_t {
  Motorway,
  Trunk,
  Primary,
  Secondary,
  Tertiary,
  Unclassified,
  Residential,
  LivingStreet,
  Busway,
  Raceway,
  Service,
  ParkingAisle,
  Pedestrian,
  Rail,     ///< heavy and light rail in the open; not trams in the street, nor anything in a tunnel
  Footway,  ///< also paths, tracks and cycleways; not those indoors or in a tunnel
  Steps,
};

inline bool is_street(WayClass kind) { return kind <= WayClass::Pedestrian; }
/// A street of the through network, to which all other ways give way.
inline bool is_public(WayClass kind) { return kind <= WayClass::Busway; }

enum class Structure : std::uint8_t {
  Surface,
  Bridge,
  Tunnel,
  Passage,  ///< through or under a building, at the level of the ground
};

/// One unbroken stretch of an OSM way, inside the level's box.
struct Way {
  std::int64_t id = 0;
  WayClass kind = WayClass::Residential;
  std::string name;
  std::vector<Vec2> points;         ///< at least two; a one-way street's are in driving order
  std::vector<std::int64_t> nodes;  ///< the OSM node at each point, or 0 where the box cut the way
  Structure structure = Structure::Surface;
  int layer = 0;  ///< as tagged, else 1 on a bridge and -1 in a tunnel
  int lanes_forward = 1;
  int lanes_backward = 1;    ///< 0 on a one-way street; on a narrow one, both directions share the width
  double width = 6;          ///< of the carriageway, track bed or path
  double footpath_left = 0;  ///< width beside the street; 0 for none
  double footpath_right = 0;
  double speed_limit = 0;  ///< metres a second
  bool link = false;       ///< a slip road or ramp
  bool roundabout = false;
  bool crossing = false;  ///< a footway across a street, with zebra bars
};

/// Where areas overlap, the earlier kind wins.
enum class Cover : std::uint8_t { Water, Mall, CarPark, Footpath, Sand, Ballast, Wood, Park, Yard };

/// A patch of ground inside the level's world.
struct Area {
  OsmId id;
  Cover cover = Cover::Park;
  Shape shape;
  bool sea = false;
  std::string name;
  bool flowing = false;  ///< a river or canal, whose water need not be level
  bool treeless = false;
};

enum class BuildingUse : std::uint8_t { Unknown, House, Apartments, Commercial, Industrial, Civic, Shed, Roof };

/// An outline or a `building:part`, above the ground and in the level's world.
struct Building {
  OsmId id;
  BuildingUse use = BuildingUse::Unknown;
  bool part = false;
  Shape footprint;
  std::optional<double> height;  ///< of the top above the ground, from `height` or else levels
  double min_height = 0;
  std::string name;
  Appearance appearance;
};

enum class PointKind : std::uint8_t { TrafficSignals, Lamp, Bollard, Bin };

struct PointFeature {
  std::int64_t id = 0;
  PointKind kind = PointKind::Lamp;
  Vec2 at{0};
};

enum class TrafficSide : std::uint8_t { Left, Right };

/// Every list is sorted by id, whatever the order of the file.
struct Features {
  /// How far the ground goes on past the barrier.
  static constexpr double kSurround = 120;

  LonLat origin;
  GeoBounds bounds;
  Box box;  ///< the smallest box that holds the bounds: where one can drive
  TrafficSide traffic_side = TrafficSide::Right;
  std::vector<Way> ways;
  std::vector<Area> areas;
  std::vector<Building> buildings;
  std::vector<PointFeature> points;
  Scenery scenery;

  [[nodiscard]] Box world() const { return box.grown(kSurround); }
};

}  // namespace bitumen
