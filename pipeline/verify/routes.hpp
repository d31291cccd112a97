#pragma once

#include <cmath>

#include "pipeline/verify/written_level.hpp"

namespace bitumen::verify {

enum class RouteKind : std::uint8_t {
  Lane,
  Join,     ///< from one lane straight on into the next, where only the ride is left to check
  Traffic,  ///< a convoy's, or the way out from the spawn
  Player,   ///< the loop, the strip or a launch, which props too must keep off
};

/// A line that a car must be able to follow.
struct Route {
  RouteKind kind = RouteKind::Lane;
  std::string name;
  Path path;
  double speed = 0;  ///< metres a second
  std::optional<std::int64_t> way;
};

std::vector<Route> routes_of(const WrittenLevel& level);

inline double plan_distance(glm::dvec3 a, glm::dvec3 b) {
  return std::sqrt((b.x - a.x) * (b.x - a.x) + (b.z - a.z) * (b.z - a.z));
}
double plan_length(const Path& path);
double distance_to_path(glm::dvec3 point, const Path& path);

}  // namespace bitumen::verify
