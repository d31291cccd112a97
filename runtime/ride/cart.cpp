#include "runtime/ride/cart.hpp"

#include <algorithm>
#include <cmath>

namespace bitumen::tracks {
namespace {

constexpr double kCruise = 24;
constexpr double kBoost = 12;
constexpr double kCrawl = 5;
/// It always creeps on, so that every run ends.
constexpr double kCreep = 0.5;
constexpr double kHopSpeed = 5.5;
/// Seconds in which it makes up two thirds of the way to its cruise, from below and from above.
constexpr double kDriveLag = 2;
constexpr double kDragLag = 4;
constexpr double kCrawlLag = 0.6;

double share_of(Pace pace) {
  constexpr std::array kShares = {0.8, 1.0, 1.25};
  return kShares[static_cast<size_t>(pace)];
}

}  // namespace

double cruise_speed(Pace pace) { return kCruise * share_of(pace); }

double side_room(const Circuit& circuit) {
  constexpr double kHalfWidth = 1.3;
  return circuit.width / 2 - kRailWidth - kHalfWidth;
}

Cart::Cart(const Line& line, std::span<const Waypoint> waypoints, Pace pace)
    : line_(&line),
      waypoints_(waypoints),
      pace_(pace),
      motion_{.metres = waypoints[0].metres, .speed = kCreep, .height = line.at(waypoints[0].metres).position.y} {}

void Cart::step(double steer) {
  const size_t first = motion_.next;
  if (moving()) shift(steer);
  // The step is cut at each waypoint, so that a jump starts exactly at its lip.
  for (double left = kCartStep; left > 0 && moving();) {
    const Waypoint& next = waypoints_[motion_.next];
    const double grade = motion_.airborne ? 0 : line_->at(motion_.metres).grade;
    const double advance = motion_.speed / std::hypot(1.0, grade);
    const double until_next = (next.metres - motion_.metres) / advance;
    const double seconds = std::min(left, until_next);
    const bool arrives = until_next <= left;
    motion_.metres = arrives ? next.metres : motion_.metres + advance * seconds;
    motion_.airborne ? fly(seconds) : roll(seconds, grade);
    left -= seconds;
    if (arrives && moving()) obey(waypoints_[motion_.next++]);
  }
  passed_ = waypoints_.subspan(first, motion_.next - first);
}

/// In the station, the track draws the cart to its middle.
void Cart::shift(double steer) {
  constexpr double kSideLag = 0.09;  // seconds
  constexpr double kCentring = 2;    // a second
  const double room = side_room(line_->circuit());
  const double wanted = motion_.phase == Phase::Running ? steer * kSideSpeed : -kCentring * motion_.aside;
  motion_.slide += (wanted - motion_.slide) * kCartStep / kSideLag;
  const double aside = std::clamp(motion_.aside + motion_.slide * kCartStep, -room, room);
  motion_.slide = (aside - motion_.aside) / kCartStep;
  motion_.aside = aside;
}

void Cart::roll(double seconds, double grade) {
  double& speed = motion_.speed;
  const double sine = grade / std::hypot(1.0, grade);
  if (motion_.phase == Phase::Crawling) {
    speed += (kCrawl - speed) / kCrawlLag * seconds;
  } else if (motion_.phase == Phase::Braking) {
    speed = std::sqrt(2 * braking_ * (waypoints_.back().metres - motion_.metres));
  } else {
    const double lack = cruise_speed(pace_) - speed;
    speed += (lack / (lack > 0 ? kDriveLag : kDragLag) - kCartGravity * sine) * seconds;
  }
  speed = std::max(speed, kCreep);
  motion_.climb = speed * sine;
  motion_.height = line_->at(motion_.metres).position.y;
}

void Cart::fly(double seconds) {
  motion_.height += (motion_.climb - kCartGravity * seconds / 2) * seconds;
  motion_.climb -= kCartGravity * seconds;
  const Spot below = line_->at(motion_.metres);
  if (line_->pieces()[below.piece].kind == PieceKind::Gap) {
    if (motion_.height <= 0) motion_.phase = Phase::Fallen;
  } else if (motion_.height < below.position.y) {
    motion_.airborne = false;
    motion_.height = below.position.y;
    motion_.speed *= std::hypot(1.0, below.grade);
  }
}

void Cart::take_off(double kick) {
  constexpr double kJustBefore = 1e-6;  // metres, since a lip belongs to the gap after it
  const double grade = line_->at(motion_.metres - kJustBefore).grade;
  motion_.speed /= std::hypot(1.0, grade);
  motion_.climb = motion_.speed * grade + kick;
  motion_.airborne = true;
}

void Cart::obey(const Waypoint& waypoint) {
  const bool acts = waypoint.live && !motion_.airborne;
  const double to_stop = waypoints_.back().metres - motion_.metres;
  if (waypoint.cue == Cue::Stop) {
    motion_.phase = Phase::Parked;
    motion_.speed = motion_.slide = 0;
  } else if (waypoint.cue == Cue::Gate) {
    motion_.phase = Phase::Running;
  } else if (waypoint.cue == Cue::Corner) {
    motion_.backwards = false;
  } else if (waypoint.cue == Cue::Boost && acts) {
    motion_.speed += kBoost * share_of(pace_);
  } else if (waypoint.cue == Cue::Jump && acts) {
    take_off(kLaunchSpeed);
  } else if (waypoint.cue == Cue::Spin && acts) {
    take_off(kHopSpeed);
    motion_.backwards = !motion_.backwards;
  } else if (waypoint.cue == Cue::End && waypoint.live && to_stop > 0) {
    motion_.phase = Phase::Braking;
    braking_ = motion_.speed * motion_.speed / (2 * to_stop);
  }
}

}  // namespace bitumen::tracks
