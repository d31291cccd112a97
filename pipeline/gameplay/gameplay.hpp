#pragma once

#include <string>
#include <vector>

#include "formats/junctions.hpp"
#include "formats/lanes.hpp"
#include "formats/marker.hpp"
#include "pipeline/gameplay/bay.hpp"
#include "pipeline/gameplay/polyline.hpp"
#include "pipeline/gameplay/wishes.hpp"

namespace bitumen {

class Site;

/// Gameplay that an author drew, which takes the place of what would be found.
struct Drawn {
  std::vector<CrashEvent> events;  ///< with no ids yet
  std::vector<Bay> bays;
  std::vector<Pose> derby;
};

/// What there is to do in a level, in the frame of the GLB.
struct Gameplay {
  Marker spawn;
  Path race;  ///< a closed loop whose first point is not repeated; empty if the streets form none
  Path drag;  ///< evenly spaced along the strip's centre line; empty if there is no strip
  std::vector<CrashEvent> events;
  std::vector<Marker> derby;  ///< starting places around a derby ring
  LaneGraph lanes;
  BattlePlan battle;
  std::vector<Marker> props;          ///< `SL_`, `BO_`, `WB_` and `PP_`
  std::vector<std::string> warnings;  ///< wishes that could not be met
};

/// Only reads the site, so it may run while the tiles are built.
Gameplay find_gameplay(const Site& site, const Wishes& wishes, Drawn drawn = {});

/// One line on what the level has, and what it lacks.
std::string summary_of(const Gameplay& gameplay);

/// Every marker of `level.glb`.
std::vector<Marker> markers_of(const Gameplay& gameplay);

}  // namespace bitumen
