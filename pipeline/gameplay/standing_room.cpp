#include "pipeline/gameplay/standing_room.hpp"

namespace bitumen {
namespace {

constexpr double kIndexCell = 64;
/// At least twice any two radii together.
constexpr double kTakenCell = 8;
constexpr double kRouteRadius = 2;
constexpr double kRouteStep = 1.5;
constexpr double kPropFromBarrier = 3;
constexpr double kPropHeight = 3;
/// A prop keeps this far from a change of level: the back of a footpath, a wall, a bank.
constexpr double kLedgeMargin = 0.15;

std::int64_t key_of(glm::ivec2 cell) { return (std::int64_t{cell.x} << 32) + cell.y; }
glm::ivec2 cell_of(Vec2 p) { return {glm::floor(p / kTakenCell)}; }

template <class Item, class ShapeOf>
BoxIndex index_of(const std::vector<Item>& items, ShapeOf&& box_of) {
  std::vector<Box> boxes(items.size());
  std::ranges::transform(items, boxes.begin(), box_of);
  return {boxes, kIndexCell};
}

bool within(const Shape& shape, Vec2 p, double radius) {
  bool near = false;
  for_each_edge(shape, [&](Vec2 a, Vec2 b) {
    near = near || glm::distance(p, glm::mix(a, b, nearest_fraction(p, a, b))) < radius;
  });
  return near || contains(shape, p);
}

/// What the network has at a point that is in no carriageway.
struct Verge {
  std::optional<double> footpath;  ///< the height of the highest one there
  bool barred = false;             ///< a railway, a ledge or a low deck
};

Verge verge_at(const Site& site, Vec2 p, double radius, double land) {
  const Network& network = site.network();
  Verge verge;
  site.keep_clear().segments().for_each(Box{p, p}.grown(radius), [&](std::uint32_t segment) {
    const Station& a = network.stations[segment];
    if (a.carrier == Carrier::Tunnel) return;
    const Offset offset = offset_from(network, segment, p);
    const Vec3 centre = network.point(segment, std::clamp(offset.fraction, 0.0, 1.0));
    const double outside = offset.beyond_edge();
    if (outside > radius + kLedgeMargin || centre.z > land + 2 * kPropHeight) return;
    const bool flush = a.carrier == Carrier::Ground && std::abs(centre.z - land) < kKerbHeight;
    if (network.mode(segment) == Mode::Street && outside < -kLedgeMargin && a.carrier == Carrier::Ground) {
      verge.footpath = std::max(verge.footpath.value_or(-kInfinity), site.street_height(p, segment) + kKerbHeight);
    } else if (network.mode(segment) == Mode::Rail || !flush) {
      verge.barred = true;
    }
  });
  return verge;
}

}  // namespace

StandingRoom::StandingRoom(const Site& site, std::span<const Polyline> routes)
    : site_(site),
      buildings_(
          index_of(site.features().buildings, [](const Building& building) { return bounds_of(building.footprint); })),
      paving_(index_of(site.features().areas, [](const Area& area) {
        return area.cover == Cover::Mall || area.cover == Cover::CarPark ? bounds_of(area.shape) : Box();
      })) {
  for (const Polyline& route : routes) {
    for (size_t i = 1; i < route.size(); ++i) {
      const int steps = 1 + static_cast<int>(plan_distance(route[i - 1], route[i]) / kRouteStep);
      for (int step = 0; step <= steps; ++step) {
        occupy(glm::mix(route[i - 1], route[i], static_cast<double>(step) / steps), kRouteRadius);
      }
    }
  }
}

bool StandingRoom::in_building(Vec2 p, double radius) const {
  bool inside = false;
  buildings_.for_each(Box{p, p}.grown(radius), [&](std::uint32_t building) {
    inside = inside || within(site_.features().buildings[building].footprint, p, radius);
  });
  return inside;
}

bool StandingRoom::is_paved(Vec2 p) const {
  bool paved = false;
  paving_.for_each({p, p},
                   [&](std::uint32_t area) { paved = paved || contains(site_.features().areas[area].shape, p); });
  return paved;
}

std::optional<double> StandingRoom::off_street(Vec2 p, double radius) const {
  if (in_building(p, radius)) return std::nullopt;
  const double land = site_.land_height(p);
  if (site_.keep_clear().blocks(p, radius, land - 1, land + kPropHeight)) return std::nullopt;
  const Verge verge = verge_at(site_, p, radius, land);
  if (verge.barred || site_.landform().water_at(p)) return std::nullopt;
  return verge.footpath ? *verge.footpath : land + (is_paved(p) ? 0 : kKerbHeight);
}

bool StandingRoom::is_free(Vec3 at, double radius) const {
  if (!site_.features().box.grown(-kPropFromBarrier - radius).contains(at)) return false;
  const glm::ivec2 low = cell_of(Vec2(at) - kTakenCell / 2);
  for (const glm::ivec2 step : {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1, 1)}) {
    const auto [first, last] = taken_.equal_range(key_of(low + step));
    const auto touches = [&](const auto& entry) {
      return glm::distance(entry.second.at, at) < entry.second.radius + radius;
    };
    if (std::any_of(first, last, touches)) return false;
  }
  return true;
}

void StandingRoom::occupy(Vec3 at, double radius) { taken_.emplace(key_of(cell_of(at)), Disc{at, radius}); }

}  // namespace bitumen
