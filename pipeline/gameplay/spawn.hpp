#pragma once

#include "pipeline/gameplay/polyline.hpp"
#include "pipeline/gameplay/street_names.hpp"

namespace bitumen {

struct Spawn {
  Pose pose;
  Polyline run;        ///< the lane around and ahead of it, to keep clear
  bool roomy = false;  ///< a car can drive off without steering
};

/// In the kerbside lane of a major street near the middle of the level, facing a long, straight run; on `street`,
/// if one is given.
Spawn find_spawn(const RoadGraph& graph, const std::optional<NamedStreet>& street);

}  // namespace bitumen
