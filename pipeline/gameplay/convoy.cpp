#include "pipeline/gameplay/convoy.hpp"

namespace bitumen {
namespace {

constexpr double kLaunchSpeed = 30;
constexpr double kSlowest = 7;
constexpr double kFastest = 14;
/// From nose to nose: a car's length, and a hole that grows with speed but stays too small to aim for.
constexpr double kCarPitch = 6;
constexpr double kHeadway = 0.3;
constexpr int kMostCars = 8;
/// No more of an approach than this share is spent getting there; the rest holds the convoy's tail.
constexpr double kTravelShare = 0.6;

Stream time_stream(const ConvoyPath& convoy, double arrival, bool staggered) {
  const double speed = std::min(std::clamp(convoy.speed, kSlowest, kFastest), kTravelShare * convoy.centre / arrival);
  const double gap = kCarPitch + kHeadway * speed;
  // Neighbouring files are half a gap apart, so that one closes the holes in the other.
  const double middle = std::max(0.0, convoy.centre - speed * arrival - (staggered ? gap / 2 : 0));
  // Nobody starts inside the junction.
  const double half = std::max(0.0, std::min(middle, convoy.centre - middle - kCarPitch));
  const int count = std::min(kMostCars, 1 + static_cast<int>(2 * half / gap));
  return {to_path(convoy.line), count, gap, middle + gap * (count - 1) / 2, speed};
}

}  // namespace

CrashEvent time_event(Vec3 centre, const Polyline& launch, std::span<const ConvoyPath> convoys) {
  CrashEvent event{
      .centre = to_glb(centre), .arrival = length_of(launch) / kLaunchSpeed, .launch = {to_path(launch), kLaunchSpeed}};
  for (const ConvoyPath& convoy : convoys) {
    event.streams.push_back(time_stream(convoy, event.arrival, event.streams.size() / 2 % 2 == 1));
  }
  return event;
}

}  // namespace bitumen
