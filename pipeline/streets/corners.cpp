#include "pipeline/streets/corners.hpp"

#include <optional>

#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kStreetRadius = 5;
constexpr double kMinorRadius = 2;
constexpr double kLeastRadius = 0.5;
/// Of the angle between the arms: outside this range a corner is a merge or a slight bend.
constexpr double kLeastSine = 0.25;
/// How far an arm may stray from a straight line along its corner.
constexpr double kStraightness = 0.25;
/// An arm's direction is taken over this length, since its first segment may be tiny.
constexpr double kSightLength = 8;
constexpr double kLongestArm = 30;
/// Where two arms part in height faster than this grade, the road between them would be a step, so the corner stays
/// sharp.
constexpr double kSteepestArc = 1.0 / 3;

/// The straight and unobstructed start of an arm.
struct Straight {
  Vec2 direction{0};
  std::vector<std::pair<double, std::uint32_t>> ends;  ///< the distance to each station, and the segment before it

  [[nodiscard]] double length() const { return ends.empty() ? 0 : ends.back().first; }
  [[nodiscard]] std::uint32_t segment_at(double distance) const {
    return std::find_if(ends.begin(), ends.end() - 1, [&](const auto& end) { return end.first >= distance; })->second;
  }
};

Straight straight_of(const Network& network, const Contacts& contacts, Arm arm) {
  const std::uint32_t start = network.end_station(arm);
  const Station& origin = network.stations[start];
  const std::uint32_t count = network.strands[arm.strand].last - network.strands[arm.strand].first;
  const auto station = [&](std::uint32_t steps) -> const Station& {
    return network.stations[arm.outward ? start + steps : start - steps];
  };
  std::uint32_t sight = 1;
  while (sight < count && std::abs(station(sight).along - origin.along) < kSightLength) ++sight;
  Straight straight;
  if (station(sight).at == origin.at) return straight;
  straight.direction = glm::normalize(station(sight).at - origin.at);
  const Carrier carrier = network.stations[network.end_segment(arm)].carrier;
  for (std::uint32_t steps = 1; steps <= count && straight.length() < kLongestArm; ++steps) {
    const std::uint32_t segment = arm.outward ? start + steps - 1 : start - steps;
    const Vec2 offset = station(steps).at - origin.at;
    const std::span<const Contact> near = contacts.of(segment);
    const bool walled =
        std::any_of(near.begin(), near.end(), [](const Contact& c) { return c.relation == Relation::Beside; });
    if (walled || network.stations[segment].carrier != carrier) break;
    if (std::abs(cross(straight.direction, offset)) > kStraightness) break;
    straight.ends.emplace_back(glm::dot(straight.direction, offset), segment);
  }
  return straight;
}

/// The corner to the left of the first arm and to the right of the second, looking out from the junction.
std::optional<Corner> corner_between(const Features& features, const Network& network, std::array<Arm, 2> arms,
                                     const Straight& a, const Straight& b) {
  const double sine = cross(a.direction, b.direction);
  const double cosine = glm::dot(a.direction, b.direction);
  if (sine < kLeastSine || a.ends.empty() || b.ends.empty()) return std::nullopt;
  Corner corner{.junction = network.stations[network.end_station(arms[0])].at};
  Vec2 roads{0};
  double radius = kStreetRadius;
  for (const int i : {0, 1}) {
    corner.segments[i] = (i == 0 ? a : b).segment_at(kSightLength);
    const Station& station = network.stations[corner.segments[i]];
    const Side side = arms[i].outward == (i == 0) ? kLeft : kRight;
    roads[i] = station.road[side];
    corner.verges[i] = station.edge[side] - station.road[side];
    if (!is_public(features.ways[station.way].kind)) radius = kMinorRadius;
  }
  if (network.stations[corner.segments[0]].carrier != network.stations[corner.segments[1]].carrier) return std::nullopt;

  // How far along each arm the two kerbs would meet, and then how much farther the arc leaves them.
  const Vec2 meeting = (Vec2(roads.y, roads.x) + roads * cosine) / sine;
  const double tangent_per_radius = (1 + cosine) / sine;
  const double tangent =
      std::min({radius * std::min(1.0, tangent_per_radius), a.length() - meeting.x, b.length() - meeting.y});
  corner.radius = tangent / tangent_per_radius;
  if (corner.radius < kLeastRadius || std::min(meeting.x, meeting.y) + tangent < 0) return std::nullopt;
  corner.feet = {corner.junction + a.direction * (meeting.x + tangent),
                 corner.junction + b.direction * (meeting.y + tangent)};
  corner.centre = corner.feet[0] + left_of(a.direction) * (roads.x + corner.radius);
  const auto height_at_foot = [&](int i) {
    const std::uint32_t segment = (i == 0 ? a : b).segment_at(meeting[i] + tangent);
    return network.point(segment, offset_from(network, segment, corner.feet[i]).fraction).z;
  };
  const double chord = tangent * glm::distance(a.direction, b.direction);
  if (std::abs(height_at_foot(0) - height_at_foot(1)) > kSteepestArc * chord) return std::nullopt;
  return corner;
}

}  // namespace

std::vector<Corner> round_corners(const Features& features, const Network& network, const Contacts& contacts) {
  return gather_in_batches<Corner>(network.junctions.size(), [&](size_t junction, std::vector<Corner>& corners) {
    const std::vector<Arm>& arms = network.junctions[junction].arms;
    if (arms.size() < 2 || network.strands[arms[0].strand].mode != Mode::Street) return;
    std::vector<Straight> straights;
    straights.reserve(arms.size());
    for (const Arm arm : arms) straights.push_back(straight_of(network, contacts, arm));
    for (size_t i = 0; i < arms.size(); ++i) {
      const size_t next = (i + 1) % arms.size();
      if (const auto corner = corner_between(features, network, {arms[i], arms[next]}, straights[i], straights[next])) {
        corners.push_back(*corner);
      }
    }
  });
}

}  // namespace bitumen
