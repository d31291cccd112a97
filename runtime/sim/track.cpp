#include "runtime/sim/track.hpp"

#include "runtime/ride/cart.hpp"
#include "runtime/sim/jumps.hpp"

namespace bitumen::sim {
namespace {

bool has_crossed(const Body& body, const tracks::Waypoint& pad, float half_width) {
  const auto bearing = static_cast<float>(glm::radians(pad.heading));
  const Pose line = facing(pad.position, {std::sin(bearing), 0, -std::cos(bearing)});
  const glm::vec3 now = line.to_local(body.pose.position);
  return now.z <= 0 && line.to_local(body.last_pose.position).z > 0 && std::abs(now.x) < half_width && now.y > 0 &&
         now.y < 2 * kCarOriginHeight;
}

void apply_pads(const tracks::Ride& ride, Car& car) {
  constexpr float kBoostSeconds = 1.5F;
  for (const tracks::Waypoint& pad : ride.waypoints) {
    if (pad.lap > 1) break;
    if (!has_crossed(car.body, pad, static_cast<float>(ride.circuit.width / 2))) continue;
    if (pad.cue == tracks::Cue::Jump) car.body.velocity.y += static_cast<float>(tracks::kLaunchSpeed);
    if (pad.cue == tracks::Cue::Boost) car.boost.earn(kBoostSeconds);
  }
}

}  // namespace

Pose on_bank(const Level& level, const Pose& pose) {
  constexpr float kReach = 2.5F;
  constexpr float kLeastBank = 0.1F;
  const auto road = level.solids.cast(pose.position + kUp * kReach, pose.position - kUp * kReach);
  if (!road || road->surface != Surface::Road || std::abs(dot(road->normal, pose.right())) < kLeastBank) return pose;
  return {road->point, glm::quat(pose.up(), road->normal) * pose.rotation};
}

void apply_track(World& world) {
  constexpr float kOnGround = 0.7F * tracks::kLowestBed;
  const Level& level = world.level();
  if (!level.ride || !level.race_course) return;
  for (Car& car : world.edit_cars()) {
    if (car.body.held) continue;
    apply_pads(*level.ride, car);
    if (car.body.pose.position.y > kOnGround || !car.recovers) continue;
    const float metres = clear_of_jumps(*level.race_course, car.race_metres);
    world.recover(car.body.id, level.race_course->route.pose_at(metres));
  }
}

}  // namespace bitumen::sim
