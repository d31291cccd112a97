#include "pipeline/streets/rounding.hpp"

namespace bitumen {
namespace {

/// A change of grade is spread over about twice this length. An 8% crest gets a radius of about 200 m.
constexpr double kRoundingLength = 8;
constexpr int kSweeps = 24;
constexpr double kOverRelaxation = 1.4;
constexpr double kFullClearance = kHeadroom + kDeckThickness;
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
  double low = -kInfinity;
  double high = kInfinity;
  bool moves = false;
};

/// How far a path may move a street, or a street a railway: not at all.
bool leads(const Network& network, std::uint32_t segment, std::uint32_t follower) {
  return network.mode(segment) <= network.mode(follower);
}

void free_points_near_slopes(const Network& network, std::span<const std::uint32_t> shared,
                             std::vector<Point>& points) {
  std::vector<std::uint32_t> front;
  std::vector<bool> seen(points.size());
  const auto add = [&](std::uint32_t segment) {
    if (!seen[segment]) front.push_back(segment);
    seen[segment] = true;
  };
  network.for_each_segment([&](std::uint32_t segment) {
    if (network.lowest(segment) != network.highest(segment)) add(segment);
  });
  size_t next = 0;
  for (int step = 0; step < kReach; ++step) {
    for (const size_t end = front.size(); next < end; ++next) network.for_each_adjacent(front[next], add);
  }
  for (const std::uint32_t segment : front) points[shared[segment]].moves = points[shared[segment + 1]].moves = true;
}

/// Lets each of two stacked segments use half of the height that they have to spare.
void keep_clearance(const Network& network, std::uint32_t upper, std::uint32_t lower,
                    std::span<const std::uint32_t> shared, std::vector<Point>& points) {
  const double gap = network.lowest(upper) - network.highest(lower);
  if (gap < kLeastClearance) return;
  constexpr double kSpareWhenTight = 0.15;
  const double spare = std::max(gap - kFullClearance, std::min(kSpareWhenTight, gap - kLeastClearance)) * 0.49;
  for (const std::uint32_t end : {0U, 1U}) {
    Point& above = points[shared[upper + end]];
    Point& below = points[shared[lower + end]];
    above.low = std::max(above.low, network.lowest(upper) - spare);
    below.high = std::min(below.high, network.highest(lower) + spare);
  }
}

std::vector<Spring> springs_of(const Network& network, const Contacts& contacts, std::span<const std::uint32_t> shared,
                               std::vector<Point>& points) {
  std::vector<Spring> springs;
  network.for_each_segment([&](std::uint32_t segment) {
    const std::uint32_t a = shared[segment];
    const std::uint32_t b = shared[segment + 1];
    if (!points[a].moves && !points[b].moves) return;
    const auto stiffness = static_cast<float>(kRoundingLength * kRoundingLength / network.length(segment));
    for (const auto& [point, other] : {std::pair{a, b}, std::pair{b, a}}) {
      points[point].mass += network.length(segment) / 2;
      springs.push_back({point, other, other, 0, stiffness});
    }
    for (const Contact& contact : contacts.of(segment)) {
      const std::uint32_t other = contact.other;
      keep_clearance(network, segment, other, shared, points);
      keep_clearance(network, other, segment, shared, points);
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
    point.height = std::clamp(point.height + kOverRelaxation * force / stiffness, point.low, point.high);
  }
}

}  // namespace

void round_crests(const Contacts& contacts, Network& network) {
  const std::vector<std::uint32_t> shared = shared_stations(network);
  std::vector<Point> points(shared.size());
  for (size_t i = 0; i < points.size(); ++i) points[i].height = points[i].start = network.stations[i].height;
  free_points_near_slopes(network, shared, points);
  const std::vector<Spring> springs = springs_of(network, contacts, shared, points);
  for (int sweep = 0; sweep < kSweeps; ++sweep) relax(springs, points);
  for (size_t i = 0; i < points.size(); ++i) {
    const Point& point = points[shared[i]];
    network.stations[i].height = std::abs(point.height - point.start) < kLeastMove ? point.start : point.height;
  }
}

}  // namespace bitumen
