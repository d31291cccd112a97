#include "pipeline/gameplay/furniture.hpp"

#include <fmt/core.h>

namespace bitumen {
namespace {

constexpr double kRadius = 0.3;
constexpr double kStreetReach = 12;
/// How far a prop may be moved from where it is mapped. Street widths are mostly guesses, so many need it.
constexpr double kFurthestMove = 3.5;
constexpr double kBehindKerb = kKerbWidth + kRadius + 0.15;

std::string_view prefix_of(PointKind kind) {
  return kind == PointKind::Lamp ? "SL" : kind == PointKind::Bollard ? "BO" : "WB";
}

std::optional<Pose> pose_of(const Site& site, const StandingRoom& room, Vec2 mapped) {
  const NearestKerb kerb = nearest_kerb(site, mapped);
  const double move = std::max(0.0, kBehindKerb - kerb.beyond);
  // One that is a node of the street itself is there to close it, and streets stay open.
  if (move > kFurthestMove || kerb.on_centre_line) return std::nullopt;
  const Vec2 p = mapped + kerb.outward * move;
  const std::optional<double> height = room.off_street(p, kRadius);
  if (!height || !room.is_free({p, *height}, kRadius)) return std::nullopt;
  return Pose{{p, *height}, {-kerb.outward, 0}};
}

}  // namespace

NearestKerb nearest_kerb(const Site& site, Vec2 p) {
  const Network& network = site.network();
  NearestKerb nearest;
  site.keep_clear().segments().for_each(Box{p, p}.grown(kStreetReach), [&](std::uint32_t segment) {
    const Station& a = network.stations[segment];
    const Station& b = network.stations[segment + 1];
    if (network.mode(segment) != Mode::Street || a.carrier != Carrier::Ground) return;
    const Vec2 away = p - glm::mix(a.at, b.at, nearest_fraction(p, a.at, b.at));
    const double beyond = glm::length(away) - offset_from(network, segment, p).road;
    if (beyond < nearest.beyond) nearest = {unit(away), beyond, glm::length(away) < kRadius};
  });
  return nearest;
}

void place_furniture(const Site& site, StandingRoom& room, std::vector<Marker>& markers) {
  for (const PointFeature& point : site.features().points) {
    if (point.kind == PointKind::TrafficSignals) continue;
    const std::optional<Pose> pose = pose_of(site, room, point.at);
    if (!pose) continue;
    room.occupy(pose->at, kRadius);
    markers.push_back(to_marker(fmt::format("{}_{}", prefix_of(point.kind), point.id), *pose));
  }
}

}  // namespace bitumen
