#include "pipeline/gameplay/parking.hpp"

#include <fmt/core.h>

namespace bitumen {
namespace {

constexpr double kFilledShare = 0.7;
constexpr std::ptrdiff_t kMostBays = 3000;
/// A car is two discs, this far ahead of and behind its middle.
constexpr double kAxle = 1.3;
constexpr double kCarRadius = 1.05;
constexpr double kSteepest = 0.2;
/// More than this between a car's middle and the line through its ends is a kerb or a wall.
constexpr double kMostUnevenness = 0.04;

std::optional<double> height_at(const Site& site, const StandingRoom& room, const Bay& bay, Vec2 p) {
  if (bay.segment) return site.street_height(p, *bay.segment);
  if (bay.area && !contains(site.features().areas[*bay.area].shape, p + unit(p - bay.at) * kCarRadius))
    return std::nullopt;
  return room.off_street(p, kCarRadius);
}

/// Whether a street other than the bay's own runs over it.
bool in_another_street(const Site& site, const Bay& bay) {
  const Network& network = site.network();
  bool found = false;
  site.keep_clear().segments().for_each_unordered(
      Box{bay.at, bay.at}.grown(kAxle + kCarRadius), [&](std::uint32_t segment) {
        const Station& a = network.stations[segment];
        if (a.strand == network.stations[*bay.segment].strand || a.carrier == Carrier::Tunnel) return;
        const Vec2 axle = bay.heading * kAxle;
        const double distance =
            closest_approach(bay.at - axle, bay.at + axle, a.at, network.stations[segment + 1].at).distance;
        found = found || distance < network.reach(segment) + kCarRadius;
      });
  return found;
}

/// The points under the car's rear, middle and front.
std::optional<std::array<Vec3, 3>> fit_car(const Site& site, const StandingRoom& room, const Bay& bay) {
  if (bay.segment && in_another_street(site, bay)) return std::nullopt;
  std::array<Vec3, 3> points{};
  for (int i = 0; i < 3; ++i) {
    const Vec2 p = bay.at + bay.heading * (kAxle * (i - 1));
    const std::optional<double> height = height_at(site, room, bay, p);
    if (!height || !room.is_free({p, *height}, kCarRadius)) return std::nullopt;
    points[i] = {p, *height};
  }
  const bool even = std::abs(points[1].z - (points[0].z + points[2].z) / 2) < kMostUnevenness;
  if (!even || std::abs(points[2].z - points[0].z) > kSteepest * 2 * kAxle) return std::nullopt;
  return points;
}

void keep_lowest_draws(std::vector<Bay>& bays) {
  std::erase_if(bays, [](const Bay& bay) { return bay.draw >= kFilledShare; });
  if (std::ssize(bays) <= kMostBays) return;
  std::vector<double> draws(bays.size());
  std::ranges::transform(bays, draws.begin(), &Bay::draw);
  std::ranges::nth_element(draws, draws.begin() + kMostBays);
  std::erase_if(bays, [&](const Bay& bay) { return bay.draw >= draws[kMostBays]; });
}

}  // namespace

void park_cars(const Site& site, std::vector<Bay> bays, StandingRoom& room, std::vector<Marker>& markers) {
  keep_lowest_draws(bays);
  int count = 0;
  for (const Bay& bay : bays) {
    const auto car = fit_car(site, room, bay);
    if (!car) continue;
    const auto& [rear, middle, front] = *car;
    for (const Vec3 point : *car) room.occupy(point, kCarRadius);
    markers.push_back(to_marker(fmt::format("PP_{}", ++count), {middle, front - rear}));
  }
}

}  // namespace bitumen
