#include "pipeline/gameplay/bays.hpp"

#include "pipeline/gameplay/course.hpp"

namespace bitumen {
namespace {

constexpr double kKerbPitch = 6.5;
constexpr double kJunctionSetback = 8;
/// From the middle of a parked car to the kerb, and to the middle of the nearest lane.
constexpr double kFromKerb = 1.05;
constexpr double kFromLane = 2.05;
constexpr double kVergeBehindKerb = kKerbWidth + 1.2;
constexpr double kLeastGap = 0.7 * kBayWidth;
constexpr double kAisleWidth = 6.5;
constexpr double kAisleMargin = kKerbWidth + 0.1;
/// Draws are stretched by these, so that fewer of such bays are filled.
constexpr double kKerbRarity = 1.6;
constexpr double kVergeRarity = 5;

bool has_kerb_parking(const Road& road) {
  const Way& way = *road.way;
  return road.on_ground && !way.link && !way.roundabout && way.structure == Structure::Surface &&
         way.kind >= WayClass::Secondary && way.kind <= WayClass::LivingStreet;
}

void add_beside(const RoadGraph& graph, Dart dart, std::vector<Bay>& bays) {
  const std::vector<Section> sections = sections_of(graph, std::array{dart});
  const Side side = graph.kerb_side() > 0 ? kLeft : kRight;
  const bool quiet = graph.way(dart).kind >= WayClass::Unclassified;
  const double facing = graph.lanes(dart) > 0 ? 1 : -1;
  const double end = graph.road(dart).length - graph.mouth(reverse(dart)) - kJunctionSetback;
  double next = graph.mouth(dart) + kJunctionSetback;
  double along = 0;
  for (size_t i = 1; i < sections.size(); ++i) {
    const Section& a = sections[i - 1];
    const double length = glm::distance(a.at, sections[i].at);
    const Vec2 heading = unit(sections[i].at - a.at);
    const double kerb = std::min(a.road[side], sections[i].road[side]);
    const double lane = graph.kerb_side() * offset_of(graph, a, {0, lane_of(graph, dart, 0).count});
    const bool on_road = kerb - kFromKerb - lane >= kFromLane;
    const Vec2 aside = left_of(heading) * graph.kerb_side() * (on_road ? kerb - kFromKerb : kerb + kVergeBehindKerb);
    while (next < std::min(along + length, end)) {
      const Vec2 at = a.at + heading * (next - along) + aside;
      next += kKerbPitch;
      if (!on_road && !quiet) continue;
      bays.push_back({.at = at,
                      .heading = heading * facing,
                      .segment = on_road ? std::optional(a.segment) : std::nullopt,
                      .draw = draw_at(at) * (on_road ? kKerbRarity : kVergeRarity)});
    }
    along += length;
  }
}

/// Returns whether the car park has any aisle.
bool add_along_aisles(const Site& site, std::uint32_t area, std::vector<Bay>& bays) {
  const Shape& shape = site.features().areas[area].shape;
  const Network& network = site.network();
  bool any = false;
  for (const std::uint32_t segment : site.keep_clear().segments().find(bounds_of(shape))) {
    const Station& a = network.stations[segment];
    const WayClass kind = site.features().ways[a.way].kind;
    if ((kind != WayClass::Service && kind != WayClass::ParkingAisle) || a.carrier != Carrier::Ground) continue;
    // A row runs along a whole straight, so that its bays are evenly spaced.
    if (!a.mapped) continue;
    std::uint32_t end = segment + 1;
    while (!network.stations[end].mapped && network.starts_segment(end)) ++end;
    if (!contains(shape, (a.at + network.stations[end].at) / 2.0)) continue;
    any = true;
    for (const Side side : {kLeft, kRight}) {
      const Vec2 outward = left_of(network.direction(segment)) * (side == kLeft ? 1.0 : -1.0);
      const Vec2 aside = outward * (a.road[side] + kAisleMargin + kBayLength / 2);
      add_bay_row(a.at + aside, network.stations[end].at + aside, {.heading = outward, .area = area}, bays);
    }
  }
  return any;
}

/// Rows parallel to the longest side: one against it, then an aisle, then pairs nose to nose.
void add_rows(const Shape& shape, std::uint32_t area, std::vector<Bay>& bays) {
  Vec2 origin(0);
  Vec2 run(0);
  for_each_edge(shape, [&](Vec2 a, Vec2 b) {
    if (glm::distance(a, b) > glm::length(run)) std::tie(origin, run) = std::pair{a, b - a};
  });
  const Vec2 axis = unit(run);
  const Vec2 inward = left_of(axis);
  Box extent;
  for_each_edge(shape, [&](Vec2 a, Vec2) { extent.add({glm::dot(a - origin, axis), glm::dot(a - origin, inward)}); });
  const auto depth_of = [](int row) { return kBayLength * (row + 0.5) + kAisleWidth * std::ceil(row / 2.0); };
  for (int row = 0; depth_of(row) < extent.max.y; ++row) {
    const Vec2 start = origin + inward * depth_of(row);
    add_bay_row(start + axis * extent.min.x, start + axis * extent.max.x,
                {.heading = row % 2 == 0 ? -inward : inward, .area = area}, bays);
  }
}

/// Where the rows of two aisles run into each other, the earlier keeps its bays.
std::vector<Bay> without_overlaps(const std::vector<Bay>& bays) {
  const auto spine = [](const Bay& bay) { return bay.heading * ((kBayLength - kBayWidth) / 2); };
  std::vector<Box> boxes;
  boxes.reserve(bays.size());
  for (const Bay& bay : bays) boxes.push_back(Box{bay.at, bay.at}.grown(kBayLength / 2));
  const BoxIndex index(boxes, 2 * kBayLength);
  std::vector<bool> taken(bays.size());
  std::vector<Bay> kept;
  for (size_t i = 0; i < bays.size(); ++i) {
    const Bay& a = bays[i];
    bool free = true;
    index.for_each_unordered(boxes[i], [&](std::uint32_t other) {
      const Bay& b = bays[other];
      if (!free || !taken[other]) return;
      free = closest_approach(a.at - spine(a), a.at + spine(a), b.at - spine(b), b.at + spine(b)).distance > kLeastGap;
    });
    taken[i] = free;
    if (free) kept.push_back(a);
  }
  return kept;
}

}  // namespace

void add_kerb_bays(const RoadGraph& graph, std::vector<Bay>& bays) {
  for (Dart dart = 0; dart < graph.dart_count(); ++dart) {
    if (has_kerb_parking(graph.road(dart))) add_beside(graph, dart, bays);
  }
}

std::vector<Bay> car_park_bays(const Site& site) {
  std::vector<Bay> bays;
  const std::vector<Area>& areas = site.features().areas;
  for (std::uint32_t area = 0; area < areas.size(); ++area) {
    if (areas[area].cover == Cover::CarPark && !add_along_aisles(site, area, bays))
      add_rows(areas[area].shape, area, bays);
  }
  return without_overlaps(bays);
}

std::vector<std::array<Vec2, 2>> car_park_lines(const Site& site) {
  std::vector<std::array<Vec2, 2>> lines;
  for (const Bay& bay : car_park_bays(site)) {
    const Vec2 middle = bay.at + left_of(bay.heading) * (kBayWidth / 2);
    lines.push_back({middle - bay.heading * (kBayLength / 2), middle + bay.heading * (kBayLength / 2)});
  }
  return lines;
}

}  // namespace bitumen
