#include "runtime/sim/blast.hpp"

#include <algorithm>

namespace bitumen::sim {
namespace {

/// At the middle of the blast; it fades to nothing at its reach.
constexpr float kBlastDamage = 0.15F;
constexpr float kBlastSpeed = 16;
constexpr float kBlastDent = 0.3F;
/// Kilograms beyond which a vehicle is thrown and damaged the less.
constexpr double kHeaviestCar = 3000;
constexpr float kBlastPower = 2;

void throw_car(World& world, Car& car, glm::vec3 from) {
  constexpr float kLift = 0.6F;
  constexpr float kTumble = 5;
  Body& body = car.body;
  const auto heft = static_cast<float>(std::max(1.0, car.model->stats.mass / kHeaviestCar));
  const float force = ramp(body.gap_to(from), kBlastReach, 0) / heft;
  if (force == 0 || body.ghost) return;
  const glm::vec3 away = unit(flat(body.middle() - from));
  const glm::vec3 point = clamp(body.pose.to_local(from), body.low, body.high);
  const float damage = std::min(1 - car.damage, kBlastDamage * force);
  body.held = false;
  body.disturbed = true;
  body.still_seconds = 0;
  body.velocity += (away + kUp * kLift) * (kBlastSpeed * force);
  body.spin += cross(kUp, away) * (kTumble * force);
  car.damage += damage;
  dent(car.model->cage, point, conjugate(body.pose.rotation) * away * (kBlastDent * force), car.dents);
  world.add_event({EventKind::Impact, body.id, kNobody, body.pose.to_world(point), away, kBlastSpeed * force, damage});
}

}  // namespace

void set_off_blast(World& world, glm::vec3 centre, BodyId owner) {
  world.add_event({EventKind::Blast, owner, kNobody, centre, kUp, 2 * kBlastSpeed});
  for (Car& car : world.edit_cars()) throw_car(world, car, centre);
  world.break_cells({centre, kBlastReach, kBlastPower, owner});
}

}  // namespace bitumen::sim
