#include "pipeline/gameplay/polyline.hpp"

namespace bitumen {
namespace {

constexpr double kSamePoint = 0.05;

double distance_from_chord(Vec3 p, Vec3 a, Vec3 b) {
  return glm::distance(p, glm::mix(a, b, nearest_fraction(p, a, b)));
}

}  // namespace

double length_of(std::span<const Vec3> line) {
  double length = 0;
  for (size_t i = 1; i < line.size(); ++i) length += plan_distance(line[i - 1], line[i]);
  return length;
}

Vec3 point_at(const Polyline& line, double distance) {
  if (distance <= 0) return line.front();
  for (size_t i = 1; i < line.size(); ++i) {
    const double step = plan_distance(line[i - 1], line[i]);
    if (distance < step) return glm::mix(line[i - 1], line[i], distance / step);
    distance -= step;
  }
  return line.back();
}

Vec2 heading_between(const Polyline& line, double from, double to) {
  return unit(Vec2(point_at(line, to) - point_at(line, from)));
}

Polyline part_of(const Polyline& line, double from, double to) {
  Polyline part{point_at(line, from)};
  double along = 0;
  for (size_t i = 1; i + 1 < line.size(); ++i) {
    along += plan_distance(line[i - 1], line[i]);
    if (along > from + kSamePoint && along < to - kSamePoint) part.push_back(line[i]);
  }
  part.push_back(point_at(line, to));
  return part;
}

Nearest nearest_on(const Polyline& line, Vec2 p) {
  Nearest nearest;
  double along = 0;
  for (size_t i = 1; i < line.size(); ++i) {
    const double step = plan_distance(line[i - 1], line[i]);
    const double fraction = nearest_fraction(p, line[i - 1], line[i]);
    const double distance = glm::distance(p, Vec2(glm::mix(line[i - 1], line[i], fraction)));
    if (distance < nearest.distance) nearest = {along + step * fraction, distance};
    along += step;
  }
  return nearest;
}

Polyline simplified(const Polyline& line, double tolerance) {
  // Bounds the work for each point, and so the whole stays linear.
  constexpr size_t kMostDropped = 24;
  if (line.size() < 3) return line;
  Polyline kept{line.front()};
  size_t anchor = 0;
  for (size_t next = 2; next < line.size(); ++next) {
    bool fits = next - anchor <= kMostDropped;
    for (size_t i = anchor + 1; fits && i < next; ++i) {
      fits = distance_from_chord(line[i], line[anchor], line[next]) <= tolerance;
    }
    if (fits) continue;
    anchor = next - 1;
    kept.push_back(line[anchor]);
  }
  kept.push_back(line.back());
  return kept;
}

Path to_path(const Polyline& line) {
  Path path(line.size());
  std::ranges::transform(line, path.begin(), to_glb);
  return path;
}

Polyline from_path(const Path& path) {
  Polyline line(path.size());
  std::ranges::transform(path, line.begin(), from_glb);
  return line;
}

Path closed(Path loop) {
  if (!loop.empty()) loop.push_back(loop.front());
  return loop;
}

Marker to_marker(std::string name, const Pose& pose) {
  return {.name = std::move(name), .position = to_glb(pose.at), .forward = to_glb(pose.forward)};
}

}  // namespace bitumen
