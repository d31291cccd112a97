#include "pipeline/dressing/room.hpp"

namespace bitumen {
namespace {

constexpr double kIndexCell = 48;
constexpr double kRouteRadius = 1.3;
constexpr double kPropRadius = 0.5;
constexpr double kCarHalfWidth = 1;
constexpr double kCarHalfAxis = 1.6;
/// A claim on another level, such as a tunnel's, does not count.
constexpr double kClaimHeight = 3;
/// A street at the foot of a cutting counts as beside what stands at the top.
constexpr double kReachDown = 1;
constexpr double kFinestStep = 0.3;

double distance_to(Vec2 p, Vec2 a, Vec2 b) { return glm::distance(p, glm::mix(a, b, nearest_fraction(p, a, b))); }

}  // namespace

std::vector<Room::Claim> Room::claims_of(const Gameplay& gameplay) {
  std::vector<Claim> claims;
  for (const Marker& prop : gameplay.props) {
    const bool car = prop.name.starts_with("PP_");
    const Vec3 at = from_glb(prop.position);
    const Vec3 half = car ? glm::normalize(from_glb(prop.forward)) * kCarHalfAxis : Vec3(0);
    claims.push_back({at - half, at + half, car ? kCarHalfWidth : kPropRadius});
  }
  const auto add_route = [&](const Path& path) {
    for (size_t i = 1; i < path.size(); ++i) claims.push_back({from_glb(path[i - 1]), from_glb(path[i]), kRouteRadius});
  };
  add_route(closed(gameplay.race));
  add_route(gameplay.drag);
  for (const CrashEvent& event : gameplay.events) {
    add_route(event.launch.path);
    for (const auto& stream : event.streams) add_route(stream.path);
  }
  return claims;
}

Room::Room(const Site& site, const Gameplay& gameplay, const Surfaces& surfaces)
    : site_(site), gameplay_(gameplay), surfaces_(surfaces), claims_(claims_of(gameplay)) {
  std::vector<Box> boxes(claims_.size());
  std::ranges::transform(claims_, boxes.begin(),
                         [](const Claim& c) { return Box::around(c.from, c.to).grown(c.radius); });
  claim_index_ = {boxes, kIndexCell};
  std::vector<Box> footprints(site.features().buildings.size());
  std::ranges::transform(site.features().buildings, footprints.begin(),
                         [](const Building& building) { return bounds_of(building.footprint); });
  buildings_ = {footprints, kIndexCell};
}

std::optional<Sounding> Room::footing(Vec2 p, double radius, double height) const {
  const Sounding under = sound(p);
  const Vec3 foot(p, under.ground);
  if (!under.open() || !out_of_the_way(foot, radius, height) || to_works(foot, radius) < radius) return std::nullopt;
  return under;
}

bool Room::out_of_the_way(Vec3 foot, double radius, double height) const {
  bool claimed = false;
  claim_index_.for_each_unordered(Box{foot, foot}.grown(radius), [&](std::uint32_t index) {
    const auto& [from, to, reach] = claims_[index];
    const Vec3 nearest = glm::mix(from, to, nearest_fraction(foot, from, to));
    claimed = claimed || (plan_distance(nearest, foot) < reach + radius && std::abs(nearest.z - foot.z) < kClaimHeight);
  });
  return !claimed && !site_.keep_clear().blocks(foot, radius, foot.z - kReachDown, foot.z + height);
}

double Room::to_works(Vec3 p, double most) const {
  const Network& network = site_.network();
  site_.keep_clear().segments().for_each_unordered(Box{p, p}.grown(most), [&](std::uint32_t segment) {
    const Carrier carrier = network.stations[segment].carrier;
    if (carrier == Carrier::Tunnel || (carrier == Carrier::Ground && network.mode(segment) == Mode::Street)) return;
    if (network.highest(segment) < p.z - kClaimHeight) return;
    most = std::min(most, offset_from(network, segment, p).beyond_edge());
  });
  return most;
}

double Room::to_walls(Vec2 p, double most) const {
  buildings_.for_each_unordered(Box{p, p}.grown(most), [&](std::uint32_t index) {
    const Shape& footprint = site_.features().buildings[index].footprint;
    for (const Ring& ring : footprint) {
      for (size_t i = 0; i < ring.size(); ++i)
        most = std::min(most, distance_to(p, ring[i], ring[(i + 1) % ring.size()]));
    }
    if (contains(footprint, p)) most = 0;
  });
  return most;
}

double Room::elbow_room(Vec3 p, double most) const { return to_works(p, to_walls(p, most)); }

bool Room::crosses_lane(Vec3 a, Vec3 b, double radius) const {
  const Vec3 middle = (a + b) / 2.0;
  if (!site_.keep_clear().blocks(middle, plan_distance(a, middle) + radius, std::min(a.z, b.z) - radius,
                                 std::max(a.z, b.z) + radius)) {
    return false;
  }
  return glm::distance(a, b) < kFinestStep || crosses_lane(a, middle, radius) || crosses_lane(middle, b, radius);
}

}  // namespace bitumen
