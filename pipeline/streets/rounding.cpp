#include "pipeline/streets/rounding.hpp"

#include "pipeline/streets/surface.hpp"

namespace bitumen {
namespace {

/// A change of grade is spread over about twice this length. An 8% crest gets a radius of about 200 m.
constexpr double kRoundingLength = 8;
constexpr int kSweeps = 24;
constexpr double kOverRelaxation = 1.4;

/// How firmly overlapping streets are drawn to one height, against the links along each.
constexpr double kJoinStiffness = 20;
constexpr double kLargestJoinGap = 0.8;
/// Rounding reaches this many stations from a slope.
constexpr int kReach = 5;
/// Smaller moves are undone, so that level streets stay exactly level.
constexpr double kLeastMove = 0.004;

/// Draws a point toward a place between two others.
struct Spring {
  std::uint32_t point = 0;
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  float fraction = 0;
  float stiffness = 0;
};

struct Point {
  double height = 0;
  double start = 0;
  double mass = 0;
  Leeway leeway;
  bool moves = false;
};

/// How far a path may move a street, or a street a railway: not at all.
bool leads(const Network& network, std::uint32_t segment, std::uint32_t follower) {
  return network.mode(segment) <= network.mode(follower);
}

void free_points_near_slopes(const Network& network, std::span<const std::uint32_t> shared,
                             std::vector<Point>& points) {
  const std::vector<bool> near = network.within_steps(
      kReach, [&](std::uint32_t segment) { return network.lowest(segment) != network.highest(segment); });
  network.for_each_segment([&](std::uint32_t segment) {
    if (near[segment]) points[shared[segment]].moves = points[shared[segment + 1]].moves = true;
  });
}

std::vector<Spring> springs_of(const Network& network, const Contacts& contacts, std::span<const std::uint32_t> shared,
                               std::vector<Point>& points) {
  std::vector<Spring> springs;
  network.for_each_segment([&](std::uint32_t segment) {
    const std::uint32_t a = shared[segment];
    const std::uint32_t b = shared[segment + 1];
    if (!points[a].moves && !points[b].moves) return;
    const double inside = network.length(segment) * network.stations[segment].inside_share;
    const auto stiffness = static_cast<float>(kRoundingLength * kRoundingLength / inside);
    for (const auto& [point, other] : {std::pair{a, b}, std::pair{b, a}}) {
      points[point].mass += network.length(segment) / 2;
      springs.push_back({point, other, other, 0, stiffness});
    }
    for (const Contact& contact : contacts.of(segment)) {
      const std::uint32_t other = contact.other;

      if (contact.relation != Relation::Level || !leads(network, other, segment)) continue;
      const Offset offset = offset_from(network, other, network.stations[segment].at);
      if (offset.fraction < 0 || offset.fraction > 1 || offset.distance == 0) continue;
      const double depth = 1 - offset.distance / std::max(offset.road, least_half_width(Mode::Street)) / 2;
      if (depth <= 0 || std::abs(network.point(other, offset.fraction).z - points[a].start) > kLargestJoinGap) continue;
      const double alongside = glm::dot(network.direction(segment), network.direction(other));
      springs.push_back({a, shared[other], shared[other + 1], static_cast<float>(offset.fraction),
                         static_cast<float>(kJoinStiffness * depth * alongside * alongside)});
    }
  });
  std::erase_if(springs, [&](const Spring& spring) { return !points[spring.point].moves; });
  std::stable_sort(springs.begin(), springs.end(), [](const Spring& a, const Spring& b) { return a.point < b.point; });
  return springs;
}

void relax(std::span<const Spring> springs, std::vector<Point>& points) {
  for (size_t i = 0; i < springs.size();) {
    const std::uint32_t index = springs[i].point;
    Point& point = points[index];
    double force = (point.start - point.height) * point.mass;
    double stiffness = point.mass;
    for (; i < springs.size() && springs[i].point == index; ++i) {
      const Spring& spring = springs[i];
      const double a = points[spring.a].height;
      force += (a + (points[spring.b].height - a) * spring.fraction - point.height) * spring.stiffness;
      stiffness += spring.stiffness;
    }
    point.height = std::clamp(point.height + kOverRelaxation * force / stiffness, point.leeway.low, point.leeway.high);
  }
}

}  // namespace

void round_crests(const Contacts& contacts, Network& network) {
  const std::vector<std::uint32_t> shared = shared_stations(network);
  std::vector<Point> points(shared.size());
  const std::vector<Leeway> leeways = leeways_of(network, contacts, shared);
  for (size_t i = 0; i < points.size(); ++i)
    points[i] = {.height = network.stations[i].height, .start = network.stations[i].height, .leeway = leeways[i]};
  free_points_near_slopes(network, shared, points);
  const std::vector<Spring> springs = springs_of(network, contacts, shared, points);
  for (int sweep = 0; sweep < kSweeps; ++sweep) relax(springs, points);
  for (size_t i = 0; i < points.size(); ++i) {
    const Point& point = points[shared[i]];
    network.stations[i].height = std::abs(point.height - point.start) < kLeastMove ? point.start : point.height;
  }
}

}  // namespace bitumen
