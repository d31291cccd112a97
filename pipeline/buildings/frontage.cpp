#include "pipeline/buildings/frontage.hpp"

namespace bitumen {

std::optional<Frontage> street_before(const Site& site, Vec2 a, Vec2 b, double reach, WayClass least) {
  // The cosine of the widest angle between a wall and its street, and between its outlook and the way to that street.
  constexpr double kAlongside = 0.75;
  const Network& network = site.network();
  const Vec2 middle = (a + b) / 2.0;
  const Vec2 along = glm::normalize(b - a);
  const Vec2 outward = -left_of(along);
  std::optional<Frontage> nearest;
  site.keep_clear().segments().for_each(Box::around(middle, middle + outward * reach), [&](std::uint32_t segment) {
    const Station& station = network.stations[segment];
    const WayClass kind = site.features().ways[station.way].kind;
    if (kind > least || station.carrier != Carrier::Ground) return;
    if (std::abs(glm::dot(network.direction(segment), along)) < kAlongside) return;
    const Offset offset = offset_from(network, segment, middle);
    const Vec2 foot = network.point(segment, std::clamp(offset.fraction, 0.0, 1.0));
    const double gap = offset.distance - offset.road;
    if (glm::dot(foot - middle, outward) < kAlongside * offset.distance) return;
    if (gap < (nearest ? nearest->gap : reach)) nearest = {kind, gap};
  });
  return nearest;
}

}  // namespace bitumen
