#include "pipeline/gameplay/racing_line.hpp"

#include "pipeline/gameplay/course.hpp"

namespace bitumen {
namespace {

constexpr double kSpacing = 2;
constexpr size_t kSmoothingRounds = 160;
constexpr double kRaceClearance = 1.5;
constexpr double kMostSlack = 3;
constexpr double kTolerance = 0.05;
/// The start line is this far down its straight, which leaves room for a grid.
constexpr double kStartShare = 0.4;
constexpr double kStraightTolerance = 1;

/// A point of the line, tied to the centre of the street so that it cannot leave the carriageway.
struct Bead {
  Vec2 anchor{0};
  double slack = 0;
  std::uint32_t segment = 0;
};

std::vector<Bead> beads_of(const std::vector<Section>& sections) {
  std::vector<Bead> beads;
  for (const auto& [at, section] : evenly_spaced(sections, kSpacing)) {
    const Section& a = sections[section];
    const Section& b = sections[section + 1];
    const double room = std::min({a.road[kLeft], a.road[kRight], b.road[kLeft], b.road[kRight]});
    beads.push_back({at, std::clamp(room - kRaceClearance, 0.0, kMostSlack), a.segment});
  }
  return beads;
}

/// Bends the line as little as its slack allows, so it swings wide into a corner and clips the inside.
std::vector<Vec2> smoothed(const std::vector<Bead>& beads) {
  std::vector<Vec2> points(beads.size());
  std::ranges::transform(beads, points.begin(), &Bead::anchor);
  const auto next = [&](size_t i) { return i + 1 == beads.size() ? 0 : i + 1; };
  std::array<size_t, 5> near{0, 1, 2, 3, 4};
  for (size_t step = 0; step < kSmoothingRounds * beads.size(); ++step) {
    const Bead& bead = beads[near[2]];
    const Vec2 on_cubic = (4.0 * (points[near[1]] + points[near[3]]) - points[near[0]] - points[near[4]]) / 6.0;
    const Vec2 pull = on_cubic - bead.anchor;
    const double slack = std::min({beads[near[1]].slack, bead.slack, beads[near[3]].slack});
    points[near[2]] = glm::dot(pull, pull) > slack * slack ? bead.anchor + unit(pull) * slack : on_cubic;
    near = {near[1], near[2], near[3], near[4], next(near[4])};
  }
  return points;
}

/// The index of a point on the longest straight.
size_t start_of(const Polyline& line) {
  const auto at = [&](size_t i) { return Vec2(line[i % line.size()]); };
  size_t best = 0;
  size_t longest = 0;
  for (size_t from = 0, to = 1; from < line.size(); from = to++) {
    const Vec2 heading = unit(at(from + 1) - at(from));
    while (to < from + line.size() && std::abs(cross(heading, at(to + 1) - at(from))) < kStraightTolerance) ++to;
    if (to - from > longest) std::tie(best, longest) = std::pair{from, to - from};
  }
  return (best + static_cast<size_t>(kStartShare * static_cast<double>(longest))) % line.size();
}

}  // namespace

Polyline racing_line(const RoadGraph& graph, const Course& loop) {
  const std::vector<Bead> beads = beads_of(sections_of(graph, loop));
  const std::vector<Vec2> points = smoothed(beads);
  Polyline line;
  for (size_t i = 0; i < beads.size(); ++i)
    line.emplace_back(points[i], graph.site().street_height(points[i], beads[i].segment));
  std::rotate(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(start_of(line)), line.end());
  line.push_back(line.front());
  line = simplified(line, kTolerance);
  line.pop_back();
  return line;
}

}  // namespace bitumen
