#include "pipeline/gameplay/racing_line.hpp"

#include "pipeline/gameplay/course.hpp"

namespace bitumen {
namespace {

constexpr double kSpacing = 3;
constexpr int kSmoothingRounds = 24;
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
  for (size_t i = 1; i < sections.size(); ++i) {
    const Section& a = sections[i - 1];
    const Section& b = sections[i];
    const double room = std::min({a.road[kLeft], a.road[kRight], b.road[kLeft], b.road[kRight]});
    const double slack = std::clamp(room - kRaceClearance, 0.0, kMostSlack);
    const int steps = 1 + static_cast<int>(glm::distance(a.at, b.at) / kSpacing);
    for (int step = 0; step < steps; ++step) {
      beads.push_back({glm::mix(a.at, b.at, static_cast<double>(step) / steps), slack, a.segment});
    }
  }
  return beads;
}

std::vector<Vec2> smoothed(const std::vector<Bead>& beads) {
  const size_t count = beads.size();
  std::vector<Vec2> points(count);
  std::ranges::transform(beads, points.begin(), &Bead::anchor);
  std::vector<Vec2> next(count);
  for (int round = 0; round < kSmoothingRounds; ++round) {
    for (size_t i = 0; i < count; ++i) {
      const size_t before = i == 0 ? count - 1 : i - 1;
      const size_t after = i + 1 == count ? 0 : i + 1;
      const Vec2 on_chord =
          glm::mix(points[before], points[after], nearest_fraction(points[i], points[before], points[after]));
      const Vec2 pull = (points[i] + on_chord) / 2.0 - beads[i].anchor;
      const double slack = std::min(beads[i].slack, beads[before].slack);
      next[i] = beads[i].anchor + (glm::length(pull) > slack ? unit(pull) * slack : pull);
    }
    points.swap(next);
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
  std::ranges::rotate(line, line.begin() + static_cast<std::ptrdiff_t>(start_of(line)));
  line.push_back(line.front());
  line = simplified(line, kTolerance);
  line.pop_back();
  return line;
}

}  // namespace bitumen
