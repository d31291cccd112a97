#pragma once

#include <span>

#include "runtime/ride/line.hpp"

/// The one ride model: the build proves a track with it, and the player rides on it. Speeds are metres a second.
namespace bitumen::tracks {

inline constexpr double kCartStep = 1.0 / 60;  // seconds
inline constexpr double kCartGravity = 13;     // m/s², as for cars
inline constexpr double kCartHalfLength = 2;
/// What a jump pad adds, straight up.
inline constexpr double kLaunchSpeed = 4;
inline constexpr double kSideSpeed = 9;

double cruise_speed(Pace pace);
/// How far the cart can shift to either side.
double side_room(const Circuit& circuit);

enum class Phase : std::uint8_t { Crawling, Running, Braking, Parked, Fallen };

struct Motion {
  double metres = 0;
  double speed = 0;   ///< along the bed, or level in the air
  double height = 0;  ///< of its wheels, were it on the centre line
  double climb = 0;
  double aside = 0;
  double slide = 0;  ///< its speed to the right
  bool airborne = false;
  bool backwards = false;
  Phase phase = Phase::Crawling;
  size_t next = 1;  ///< the waypoint ahead
};

/// Follows a line and obeys a chain of waypoints, both of which must outlive it. Steering shifts it sideways and
/// changes nothing else, so one run stands for all that a player can do.
class Cart {
 public:
  Cart(const Line& line, std::span<const Waypoint> waypoints, Pace pace);

  /// Advances by `kCartStep`. `steer` is from -1 for left to 1 for right.
  void step(double steer);

  [[nodiscard]] const Motion& motion() const { return motion_; }
  [[nodiscard]] bool moving() const { return motion_.phase < Phase::Parked; }
  /// The waypoints of the last step.
  [[nodiscard]] std::span<const Waypoint> passed() const { return passed_; }

 private:
  void shift(double steer);
  void roll(double seconds, double grade);
  void fly(double seconds);
  void take_off(double kick);
  void obey(const Waypoint& waypoint);

  const Line* line_;
  std::span<const Waypoint> waypoints_;
  std::span<const Waypoint> passed_;
  Pace pace_;
  Motion motion_;
  double braking_ = 0;  ///< m/s², which stop it at the last waypoint
};

}  // namespace bitumen::tracks
