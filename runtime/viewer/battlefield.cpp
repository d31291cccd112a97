#include "runtime/viewer/battlefield.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace bitumen::viewer {
namespace {

constexpr float kAbovePaint = 0.022;
constexpr float kAboveStain = 0.045;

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

/// A dome of billows that wheels slowly round, darkest at its foot.
void add_cloud(Frame& frame, const sim::Hazard& smoke) {
  constexpr int kBillows = 44;
  constexpr float kClearOfEye = 2;
  struct Billow {
    glm::vec3 middle;
    float radius;
    float shade;
  };
  std::array<Billow, kBillows> billows{};
  for (int i = 0; i < kBillows; ++i) {
    const float up = static_cast<float>(i) / kBillows;
    const float angle = kGoldenAngle * i + 0.3F * frame.seconds;
    const float swell = std::sin(1.4F * frame.seconds + 7.F * i);
    const float out = std::sqrt(1 - up * up) * (0.78F + 0.12F * swell);
    const glm::vec3 place(out * std::cos(angle), 0.2F + up * (1 + 0.12F * swell), out * std::sin(angle));
    billows[i] = {smoke.pose.to_world(smoke.radius() * place), smoke.radius() * (0.46F + 0.09F * swell),
                  glm::mix(120.F, 225.F, up) + 14 * swell};
  }
  std::ranges::sort(billows, std::greater(), [&](const Billow& one) { return distance(one.middle, frame.view.eye); });
  const glm::mat3 to_world = transpose(glm::mat3(look_along(frame.view.forward)));
  for (const auto& [middle, radius, shade] : billows) {
    const float opacity = 255 * sim::ramp(distance(middle, frame.view.eye), 0, radius + kClearOfEye);
    // A shaded underside, and then a lit top.
    for (const auto& [rise, size, light] : {std::array{0.F, 1.F, 0.5F}, std::array{0.16F, 0.8F, 1.F}}) {
      add_spot(frame.veils, middle + to_world[1] * rise * radius, to_world[0] * size * radius,
               to_world[1] * size * radius, {glm::vec3(1, 1, 1.03) * shade * light, opacity});
    }
  }
}

void add_hazard(Frame& frame, const BattleMeshes& meshes, const sim::Hazard& hazard, float turn) {
  constexpr float kScorch = 2.3;
  if (hazard.kind == HazardKind::Smoke) return add_cloud(frame, hazard);
  const bool is_oil = hazard.kind == HazardKind::Oil;
  frame.actors.push_back({is_oil ? &meshes.slick : &meshes.crater,
                          {hazard.pose.matrix() * placed(kUp * kAboveStain, turn, hazard.radius())}});
  if (is_oil) return;
  add_stain(frame.veils, hazard.pose, kScorch * hazard.radius(), {8, 6, 5, 150});
  // Even a black floor shines a little, and a pit must not.
  add_stain(frame.veils, {hazard.pose.to_world(kUp * kAboveStain), hazard.pose.rotation}, hazard.radius(),
            {4, 3, 2, 255});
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
