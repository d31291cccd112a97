#pragma once

#include <string>
#include <vector>

#include "pipeline/osm/features.hpp"

/// A level that its spec draws in metres, with no extract.
namespace bitumen {

struct Aisle {
  std::string name;
  std::vector<Vec2> points;  ///< it meets any aisle that it touches or crosses
  double width = 6;
  double corner = 0;  ///< how far before and after each bend it starts to turn
};

/// Two rows of parking bays, nose to nose along a line.
struct BayRows {
  Vec2 from{0};
  Vec2 to{0};
};

struct Sign {
  std::string text;  ///< printable ASCII
  Vec2 at{0};
  Vec2 facing{0, -1};
  double width = 10;
  double bottom = 4;  ///< above the ground
  bool posts = false;
};

struct DerbyRing {
  Vec2 centre{0};
  double radius = 25;
};

struct DrawnBuilding {
  Box box;
  double height = 6;
  bool open = false;  ///< a roof on posts
};

/// A crash junction that is given as lines, in driving order. The launch ends at its centre.
struct DrawnEvent {
  std::string name;
  std::vector<Vec2> launch;
  std::vector<std::vector<Vec2>> streams;
};

struct Layout {
  LonLat origin;
  Vec2 size{0};  ///< of the level, which is centred on the origin
  Box paving;
  std::vector<Box> islands;
  std::vector<Aisle> aisles;
  std::vector<DrawnBuilding> buildings;
  std::vector<PointFeature> props;
  std::vector<BayRows> bays;
  std::vector<Vec2> trolley_bays;
  std::vector<Sign> signs;
  std::optional<DerbyRing> derby;
  std::vector<DrawnEvent> events;
};

}  // namespace bitumen
