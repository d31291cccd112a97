#include "pipeline/layout/layout_gameplay.hpp"

#include "pipeline/gameplay/convoy.hpp"
#include "pipeline/geometry/turns.hpp"
#include "pipeline/streets/site.hpp"

namespace bitumen {
namespace {

constexpr double kConvoySpeed = 9;
constexpr double kHeightSpacing = 4;
constexpr double kHeightTolerance = 0.02;
constexpr int kDerbyPlaces = 12;
constexpr double kDerbyStartShare = 0.8;

Polyline on_land(const std::vector<Vec2>& points, const Site& site) {
  Polyline line{{points.front(), site.land_height(points.front())}};
  for (size_t i = 1; i < points.size(); ++i) {
    const int steps = 1 + static_cast<int>(glm::distance(points[i - 1], points[i]) / kHeightSpacing);
    for (int step = 1; step <= steps; ++step) {
      const Vec2 p = glm::mix(points[i - 1], points[i], static_cast<double>(step) / steps);
      line.emplace_back(p, site.land_height(p));
    }
  }
  return simplified(line, kHeightTolerance);
}

/// The name of the aisle nearest to a point.
std::string aisle_at(const Site& site, Vec2 p) {
  const auto distance = [&](const Way& way) {
    Polyline line;
    for (const Vec2 point : way.points) line.emplace_back(point, 0);
    return nearest_on(line, p).distance;
  };
  return std::ranges::min_element(site.features().ways, {}, distance)->name;
}

CrashEvent event_of(const DrawnEvent& drawn, const Site& site) {
  const Polyline launch = on_land(drawn.launch, site);
  std::vector<ConvoyPath> convoys;
  for (const std::vector<Vec2>& stream : drawn.streams) {
    Polyline line = on_land(stream, site);
    const double centre = nearest_on(line, launch.back()).along;
    convoys.push_back({std::move(line), centre, kConvoySpeed});
  }
  CrashEvent event = time_event(launch.back(), launch, convoys);
  event.name = drawn.name;
  event.streets = {aisle_at(site, drawn.launch.front()), aisle_at(site, drawn.streams.front().front())};
  return event;
}

std::vector<Pose> starting_places(const DerbyRing& ring, const Site& site) {
  std::vector<Pose> places;
  for (int place = 0; place < kDerbyPlaces; ++place) {
    const Vec2 outward = turned((place + 0.5) / kDerbyPlaces);
    const Vec2 at = ring.centre + outward * ring.radius * kDerbyStartShare;
    const double height = site.land_height(at);
    places.push_back({{at, height}, {-outward, site.land_height(at - outward) - height}});
  }
  return places;
}

}  // namespace

Drawn drawn_gameplay(const Layout& layout, const Site& site) {
  Drawn drawn;
  for (const DrawnEvent& event : layout.events) drawn.events.push_back(event_of(event, site));
  for (const BayRows& rows : layout.bays) {
    const Vec2 left = left_of(unit(rows.to - rows.from));
    for (const Vec2 outward : {left, -left}) {
      const Vec2 aside = outward * kBayLength / 2.0;
      add_bay_row(rows.from + aside, rows.to + aside, {.heading = -outward}, drawn.bays);
    }
  }
  if (layout.derby) drawn.derby = starting_places(*layout.derby, site);
  return drawn;
}

}  // namespace bitumen
