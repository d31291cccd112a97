#pragma once

#include <span>
#include <vector>

#include "formats/marker.hpp"
#include "formats/path.hpp"
#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// Points on a surface, in the pipeline's frame. Distances along one are measured in plan.
using Polyline = std::vector<Vec3>;

/// East for a vector of no length.
inline Vec2 unit(Vec2 v) { return v == Vec2(0) ? Vec2(1, 0) : glm::normalize(v); }
inline double plan_distance(Vec3 a, Vec3 b) { return glm::distance(Vec2(a), Vec2(b)); }
double length_of(std::span<const Vec3> line);

/// Stops at the ends.
Vec3 point_at(const Polyline& line, double distance);
/// The unit direction in plan of the chord between two distances.
Vec2 heading_between(const Polyline& line, double from, double to);
Polyline part_of(const Polyline& line, double from, double to);

struct Nearest {
  double along = 0;
  double distance = kInfinity;
};
Nearest nearest_on(const Polyline& line, Vec2 p);

/// Drops the points that lie within `tolerance` metres of the line through those kept.
Polyline simplified(const Polyline& line, double tolerance);

Path to_path(const Polyline& line);
Polyline from_path(const Path& path);
/// A loop with its first point repeated at the end.
Path closed(Path loop);

/// A place on a surface, and a direction along that surface.
struct Pose {
  Vec3 at{0};
  Vec3 forward{0, 1, 0};
};
Marker to_marker(std::string name, const Pose& pose);

}  // namespace bitumen
