#pragma once

#include "pipeline/osm/lines.hpp"
#include "pipeline/osm/outlines.hpp"

namespace bitumen {

/// An area whose outline the extract cut, so that its inside has yet to be told from its outside.
struct CutArea {
  Area area;
  Outline outline;
};

/// A stretch of coastline, or the centre line of a river or canal.
struct WaterLine {
  std::int64_t id = 0;
  Polyline points;
  double width = 0;
  std::string name;
};

/// What objects give when each is read on its own. Lists are in order of id.
struct Findings {
  std::vector<Way> ways;
  std::vector<Building> buildings;
  std::vector<Area> areas;
  std::vector<Area> pools;
  std::vector<CutArea> cut_areas;
  std::vector<WaterLine> coasts;
  std::vector<WaterLine> channels;
  std::vector<PointFeature> points;
  Scenery scenery;
  Faults faults;
};

/// Reads every object of the extract that reaches the level, on all threads.
Findings gather(const Survey& survey);

}  // namespace bitumen
