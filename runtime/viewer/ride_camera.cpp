#include "runtime/viewer/ride_camera.hpp"

namespace bitumen::viewer {
namespace {

constexpr double kBehind = 7.5;
constexpr double kAbove = 3;

void catch_up(double& value, double goal, double seconds, double lag) {
  value = glm::mix(goal, value, std::exp(-seconds / lag));
}

/// From in front of the gate, and off to one side.
Aim finale_aim(const tracks::Line& line) {
  constexpr double kPastGate = 20;
  constexpr double kSkyward = 9.5;  // metres above the bed
  const double gate = line.start_of(std::min(line.find(tracks::PieceKind::Station) + 1, line.pieces().size()));
  const glm::dvec3 eye = line.at(gate + kPastGate).offset(-line.circuit().width / 4, kAbove);
  return {eye, sim::unit(line.at(gate).offset(0, kSkyward) - eye)};
}

}  // namespace

Aim RideCamera::follow(const sim::Ride& ride, float share, float seconds) {
  constexpr double kLeadSeconds = 0.8;
  constexpr double kWidestSwing = 0.45;
  constexpr double kSwingLag = 0.2;
  constexpr double kFollowLag = 0.15;
  constexpr double kAsideShare = 0.6;
  constexpr double kLookOver = 1.7;  // metres above the cart's wheels
  constexpr double kCutSeconds = 0.2;
  const tracks::Line& line = ride.line();
  const tracks::Motion& motion = ride.cart().motion();
  finale_seconds_ = ride.cart().moving() ? 0 : finale_seconds_ + seconds;
  if (finale_seconds_ > kCutSeconds) return finale_aim(line);

  const double back_seconds = (1 - share) * tracks::kCartStep;
  const double metres = motion.metres - motion.speed * back_seconds;
  const tracks::Spot cart = line.at(metres);
  const tracks::Spot behind = line.at(metres - kBehind);
  const double lift = motion.airborne ? motion.height - motion.climb * back_seconds - cart.position.y : 0;
  const double turn = line.at(metres + motion.speed * kLeadSeconds).bearing - cart.bearing;
  catch_up(lift_, lift, seconds, kFollowLag);
  catch_up(aside_, motion.aside * kAsideShare, seconds, kFollowLag);
  catch_up(swing_, glm::clamp(std::remainder(turn, glm::two_pi<double>()), -kWidestSwing, kWidestSwing), seconds,
           kSwingLag);

  // The boom swings about the cart, so the eye goes to the outside of the corner and looks through it.
  const glm::dvec3 pivot = cart.offset(aside_) + glm::dvec3(0, glm::mix(lift_, lift, 0.5) + kLookOver, 0);
  const double trailing = std::remainder(behind.bearing - cart.bearing, glm::two_pi<double>()) / 2;
  glm::dvec3 eye = pivot - tracks::Spot{.bearing = cart.bearing + trailing + swing_ / 2}.ahead() * kBehind;
  eye.y = std::max(behind.offset(aside_).y, behind.offset(aside_ - kBehind * std::sin(swing_ / 2)).y) + lift_ + kAbove;
  return {eye, glm::angleAxis(static_cast<float>(-swing_ / 2), kUp) * sim::unit(pivot - eye)};
}

}  // namespace bitumen::viewer
