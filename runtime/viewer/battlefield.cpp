#include "runtime/viewer/battlefield.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace bitumen::viewer {
namespace {

constexpr float kAbovePaint = 0.03;
/// Radians by which each of a series is turned from the last, so that no two line up.
constexpr float kGoldenAngle = 2.39996;

constexpr Spray kOilDrops{{8, 8, 12, 235}, {0.11, 0.05}, 0.6, 2.5, -sim::kGravity, 0.5};
constexpr Spray kEarth{{120, 96, 70, 120}, {0.4, 1.6}, 1.1, 3, 0.3, 2.5};
constexpr Spray kClods{{44, 36, 30, 255}, {0.13, 0.1}, 1.4, 7, -sim::kGravity, 0.3};
constexpr Spray kPall{{46, 42, 40, 120}, {0.9, 3}, 2.6, 3.5, 3.5, 1.6};
constexpr Spray kGlitter{{120, 200, 255, 255}, {0.12, 0.03}, 0.55, 5, 0, 2, true};
constexpr Spray kEmbers{{255, 170, 60, 255}, {0.16, 0.02}, 0.35, 1.2, 0, 2, true};

glm::mat4 placed(glm::vec3 position, float turn, float size = 1) {
  return scale(rotate(translate(glm::mat4(1), position), turn, kUp), glm::vec3(size));
}

/// A soft round spot that lies on the ground.
void add_stain(std::vector<FlatVertex>& triangles, const sim::Pose& ground, float radius, Rgba colour) {
  add_spot(triangles, ground.to_world(kUp * kAbovePaint), ground.right() * radius, ground.forward() * radius, colour);
}

/// A dome of puffs that wheels slowly round, darkest at its foot.
void add_cloud(Frame& frame, const sim::Hazard& smoke, float seconds) {
  constexpr int kPuffs = 36;
  constexpr float kClearOfEye = 2;
  const glm::mat3 to_world = transpose(glm::mat3(look_along(frame.view.forward)));
  for (int puff = 0; puff < kPuffs; ++puff) {
    const float up = static_cast<float>(puff) / kPuffs;
    const float angle = kGoldenAngle * puff + seconds * (puff % 2 == 0 ? 0.35F : -0.25F);
    const float out = 0.8F * std::sqrt(1 - up * up) * (puff % 4 == 3 ? 0.4F : 1);
    const glm::vec3 middle = smoke.pose.to_world(
        smoke.radius() * glm::vec3(out * std::cos(angle), 0.3F + 0.85F * up, out * std::sin(angle)));
    const float radius = smoke.radius() * (0.56F + 0.1F * std::sin(1.3F * seconds + 5 * angle));
    const float shade = glm::mix(80.F, 215.F, up) + 22 * std::sin(7.F * puff);
    const float opacity = 215 * sim::ramp(distance(middle, frame.view.eye), 0, radius + kClearOfEye);
    add_spot(frame.veils, middle, to_world[0] * radius, to_world[1] * radius, {shade, shade, shade + 6, opacity});
  }
}

void add_hazard(Frame& frame, const BattleMeshes& meshes, const sim::Hazard& hazard, float turn) {
  constexpr float kScorch = 2.3;
  if (hazard.kind == HazardKind::Smoke) return add_cloud(frame, hazard, frame.seconds);
  const bool is_oil = hazard.kind == HazardKind::Oil;
  frame.actors.push_back({is_oil ? &meshes.slick : &meshes.crater,
                          {hazard.pose.matrix() * placed(kUp * kAbovePaint, turn, hazard.radius())}});
  if (!is_oil) add_stain(frame.veils, hazard.pose, kScorch * hazard.radius(), {8, 6, 5, 150});
}

void add_pickup(Frame& frame, const BattleMeshes& meshes, const sim::Pickup& pickup, float seconds) {
  constexpr float kSwellSeconds = 0.3;
  constexpr float kHalo = 1.7;
  constexpr float kTurnRate = 2;
  const float size = sim::ramp(pickup.away_seconds, kSwellSeconds, 0);
  if (size == 0) return;
  const glm::vec3 middle = pickup.position + kUp * (0.1F + 0.1F * std::sin(3 * seconds));
  frame.actors.push_back({pickup.is_can ? &meshes.can : &meshes.box, {placed(middle, kTurnRate * seconds, size)}});
  add_stain(frame.glows, {pickup.position - kUp * (sim::Pickup::kHeight - kAbovePaint)}, kHalo * size,
            pickup.is_can ? Rgba(255, 70, 40, 130) : Rgba(60, 150, 255, 130));
}

}  // namespace

void add_battlefield(Frame& frame, const BattleMeshes& meshes, const sim::World& world, float share) {
  constexpr float kTumbleRate = 6;
  constexpr float kWhirlRate = 22;
  const float behind = sim::kStep * (1 - share);
  float turn = 0;
  for (const sim::Hazard& hazard : world.hazards()) {
    turn += kGoldenAngle;
    if (hazard.live()) add_hazard(frame, meshes, hazard, turn);
  }
  for (const sim::Pickup& pickup : world.pickups()) {
    add_pickup(frame, meshes, pickup, frame.seconds - behind + pickup.position.x + pickup.position.z);
  }
  for (const sim::Missile& missile : world.missiles()) {
    const bool is_bomb = missile.item == Item::Bomb;
    const float spun = (missile.age - behind) * (is_bomb ? kTumbleRate : kWhirlRate);
    const glm::mat4 place = placed(missile.position - missile.velocity * behind, spun);
    frame.actors.push_back({is_bomb ? &meshes.bomb : &meshes.boomerang, {rotate(place, 0.35F, {1, 0, 0})}});
  }
}

void spray_battlefield(Effects& effects, const sim::World& world) {
  for (const sim::Missile& missile : world.missiles()) {
    effects.emit(kEmbers, missile.position + kUp * (missile.item == Item::Bomb ? 0.7F : 0), missile.velocity * 0.7F, 2);
  }
  for (const sim::Car& car : world.cars()) {
    for (const sim::Wheel& wheel : car.wheels) {
      if (car.plight.oil_seconds > 0) effects.emit(kOilDrops, wheel.contact, car.body.velocity * 0.7F + kUp * 3.F, 1);
    }
  }
  for (const sim::Event& event : world.events()) {
    const sim::Car* car = world.find_car(event.car);
    const glm::vec3 velocity = car != nullptr ? car->body.velocity : glm::vec3(0);
    const bool is_crater = event.hazard == HazardKind::Crater;
    if (event.kind == sim::EventKind::PickedUp) effects.emit(kGlitter, event.position + kUp, velocity, 30);
    if (event.kind == sim::EventKind::Refuelled || event.kind == sim::EventKind::Struck) {
      effects.emit(kEmbers, event.position + kUp, velocity + kUp * 3.F, 30);
    }
    if (event.kind == sim::EventKind::Entered && is_crater) effects.emit(kEarth, event.position, velocity / 2.F, 16);
    if (event.kind == sim::EventKind::Laid && is_crater) {
      effects.emit(kPall, event.position + kUp, kUp * 2.F, 14);
      effects.emit(kClods, event.position + kUp, kUp * 7.F, 50);
    }
  }
}

}  // namespace bitumen::viewer
