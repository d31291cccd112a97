#include "runtime/sim/handling.hpp"

#include <algorithm>
#include <numbers>

namespace bitumen::sim {
namespace {

// Springs, for each kilogram that they carry.
constexpr float kStiffness = 130;
constexpr float kDamping = 13;
constexpr float kBumpTravel = 0.12F;
constexpr float kBumpStiffness = 350;
constexpr float kDroop = 0.3F;
/// The height at which the tyres seem to push, below the centre of mass. It sets how far the body leans.
constexpr float kLeanArm = 0.17F;

constexpr float kTurningRadius = 5;
constexpr float kQuickestTurn = 1.8F;
/// Rates, each a second.
constexpr float kYawResponse = 11;
constexpr float kSideResponse = 14;
constexpr float kSlipResponse = 5;

constexpr float kTraction = 11;
/// Engines give more than their plates say.
constexpr float kPowerFlattery = 1.7F;
constexpr float kBoostPush = 9;
constexpr float kBoostTopSpeed = 1.25F;
constexpr float kReverseSpeed = 13;
constexpr float kCoasting = 1.5F;
/// How a car with no one in control slides to a stop.
constexpr float kSliding = 7;

constexpr float kSlowestDrift = 9;
constexpr float kDriftCornering = 1.4F;
constexpr float kDriftDrag = 3;

Going dry_going(const CarStats& stats, Surface surface) {
  switch (surface) {
    case Surface::Grass:
      return {0.6F, static_cast<float>(stats.grass_factor)};
    case Surface::Sand:
    case Surface::Water:
      return {0.5F, 0.4F};
    case Surface::Rail:
      return {0.7F, 0.65F};
    case Surface::Kerb:
    case Surface::Footpath:
      return {0.9F, static_cast<float>(stats.kerb_factor)};
    default:
      return {};
  }
}

/// Speeds between which a car comes to be held down over crests, as if by its wings.
constexpr float kSuctionFrom = 15;
constexpr float kSuctionFull = 45;

/// What the wheels find under them.
struct Footing {
  float share = 0;  ///< of the wheels that are down
  glm::vec3 normal{0};
  Going going{0, 0};
};

float toward(float value, float target, float step) { return value + std::clamp(target - value, -step, step); }

/// `change` is the velocity that the whole body gains, and `arm` runs from its centre of mass.
void twist(Body& body, glm::vec3 arm, glm::vec3 change) {
  body.spin += body.pose.rotation * (conjugate(body.pose.rotation) * cross(arm, change) / body.inertia());
}

void find_ground(const Solids& solids, const Car& car, size_t corner, Wheel& wheel) {
  constexpr float kSteepestGround = 0.5F;
  constexpr float kSmoothGround = 0.9F;
  constexpr float kHangingLift = -0.1F;
  const glm::vec3 up = car.body.pose.up();
  const float radius = car.model->wheel_radius;
  const glm::vec3 hub = car.body.pose.to_world(car.model->hubs[corner]);
  const auto hit = solids.cast(hub + up * radius, hub - up * (radius + kDroop));
  wheel.grounded = hit && hit->normal.y > kSteepestGround;
  wheel.lift = wheel.grounded ? 2 * radius - hit->distance : kHangingLift;
  if (!wheel.grounded) return;
  wheel.contact = hit->point;
  wheel.surface = hit->surface;
  // The face of a kerb lifts a wheel, but must not throw the car.
  wheel.normal = hit->surface != Surface::Kerb && dot(hit->normal, up) > kSmoothGround ? hit->normal : up;
}

Footing apply_springs(const Solids& solids, float seconds, Car& car) {
  const Body before = car.body;
  const float suction = car.wrecked ? 0 : kGravity * ramp(before.speed(), kSuctionFrom, kSuctionFull);
  const glm::vec3 axles = (car.model->hubs[0] + car.model->hubs[3]) / 2.0F;
  Footing footing;
  for (size_t corner = 0; corner < kCorners; ++corner) {
    Wheel& wheel = car.wheels[corner];
    find_ground(solids, car, corner, wheel);
    if (!wheel.grounded) continue;
    const float spring =
        kStiffness * wheel.lift + kBumpStiffness * std::clamp(wheel.lift - kBumpTravel, 0.0F, kBumpTravel);
    const float push = kGravity + spring - kDamping * dot(before.velocity_at(wheel.contact), wheel.normal);
    const glm::vec3 change = wheel.normal * (std::max(push, -suction) * seconds / kCorners);
    car.body.velocity += change;
    twist(car.body, before.pose.rotation * (car.model->hubs[corner] - axles), change);
    wheel.lift = std::clamp(wheel.lift, -kBumpTravel, kBumpTravel);
    footing.share += 1.0F / kCorners;
    footing.normal += wheel.normal;
    footing.going.grip += going_on(car, wheel.surface).grip;
    footing.going.top_speed += going_on(car, wheel.surface).top_speed;
  }
  const float down = std::max(footing.share * kCorners, 1.0F);
  return {footing.share, unit(footing.normal), {footing.going.grip / down, footing.going.top_speed / down}};
}

/// Rights a car that is off its wheels or has been jolted, so that only a real crash rolls it.
void steady(float seconds, const Footing& footing, Body& body) {
  constexpr float kRighting = 9;
  constexpr float kCalming = 4;
  constexpr float kFastestTumble = 2.5F;
  const glm::vec3 up = body.pose.up();
  const float yaw = dot(body.spin, up);
  glm::vec3 tumble = body.spin - up * yaw;
  tumble += (cross(up, kUp) * kRighting - tumble * kCalming) * (seconds * (1 - footing.share));
  body.spin = up * yaw + unit(tumble) * std::min(length(tumble), kFastestTumble);
}

void follow_controls(float seconds, Car& car) {
  constexpr float kQuickWinding = 7;  // of the wheel, up to `kTownSpeed`
  constexpr float kSlowWinding = 4;
  constexpr float kTownSpeed = 20;
  constexpr float kRacingSpeed = 55;
  constexpr float kDriftIn = 5;
  constexpr float kDriftOut = 2.5F;
  constexpr float kCentring = 9;
  const Controls& controls = car.controls;
  const float winding = glm::mix(kQuickWinding, kSlowWinding, ramp(car.body.speed(), kTownSpeed, kRacingSpeed));
  const bool unwinding = (controls.steer - car.steering) * car.steering < 0;
  car.steering = toward(car.steering, controls.steer, (unwinding ? kCentring : winding) * seconds);

  const bool drifts = controls.drift && car.body.speed() > kSlowestDrift && car.forward_speed() > 0;
  car.drift = toward(car.drift, drifts ? 1 : 0, (drifts ? kDriftIn : kDriftOut) * seconds);
  if (car.plight.oil_seconds > 0) car.drift = 0;

  // An empty meter does not flicker on with each scrap that is earned.
  constexpr float kLeastCharge = 0.3F;
  BoostMeter& boost = car.boost;
  boost.burning = controls.boost && controls.brake == 0 && boost.charge > (boost.burning ? 0 : kLeastCharge);
  if (car.kit.boost_seconds > 0) {
    boost.burning = controls.brake == 0 && !car.wrecked;
  } else if (boost.burning) {
    boost.charge = std::max(0.0F, boost.charge - seconds);
  }
}

/// The speed along the car's nose after a step of its engine and brakes.
float driven_speed(const Car& car, float speed, Going going, float seconds) {
  constexpr float kCreep = 0.5F;
  constexpr float kOverspeedDrag = 0.5F;
  const CarStats& stats = car.model->stats;
  const float throttle = car.boost.burning ? 1 : car.controls.throttle;
  const float pedal = throttle - car.controls.brake;
  const float grip = going.grip * car.grip();
  if (pedal * speed < 0 && std::abs(speed) > kCreep)
    return toward(speed, 0, kBraking * grip * std::abs(pedal) * seconds);
  const float coasting = kCoasting * static_cast<float>(stats.friction_factor);
  if (pedal == 0) return toward(speed, 0, (std::abs(speed) < kCreep ? kBraking : coasting) * seconds);

  const float top =
      going.top_speed * (pedal < 0 ? kReverseSpeed : top_speed(car) * (car.boost.burning ? kBoostTopSpeed : 1));
  const float share = std::abs(speed) / top;
  if (share > 1) return toward(speed, 0, (coasting + kOverspeedDrag * (std::abs(speed) - top)) * seconds);
  const float power = kPowerFlattery * car.pace * static_cast<float>(1000 * stats.power / stats.mass);
  const float push = std::min(kTraction * std::sqrt(grip), power / std::max(std::abs(speed), 1.0F)) *
                     static_cast<float>(stats.acceleration_factor);
  const float headroom = 1 - std::pow(share, 6.0F);
  return speed + (push * pedal + (car.boost.burning ? kBoostPush : 0)) * headroom * seconds;
}

/// Rates of turn to the right, in a drift.
struct DriftTurn {
  float path = 0;
  float body = 0;
};

/// The wheel sets the angle of the slide, and the angle sets the curve. Opposite lock swings it to the other side.
DriftTurn drift_turn(const Car& car, float full_lock) {
  constexpr float kStiffSlip = 0.5F;  // the widest, for cars that drift least and most
  constexpr float kLooseSlip = 0.85F;
  constexpr float kSettledSlip = 0.15F;
  constexpr float kHandsOffShare = 0.55F;
  const float widest = glm::mix(kStiffSlip, kLooseSlip, static_cast<float>(car.model->stats.drift));
  const float slip = car.slip();
  const float held = glm::sign(slip) * kHandsOffShare + car.steering * (1 - kHandsOffShare);
  const float target = widest * (std::abs(slip) > kSettledSlip ? held : car.steering);
  const float share = std::clamp(slip / widest, -1.0F, 1.0F);
  const float path = share * std::abs(share) * full_lock * kDriftCornering;
  return {path, path + (target - slip) * kSlipResponse};
}

void apply_tyres(const Footing& footing, float seconds, Car& car) {
  constexpr float kDazedResponse = 0.3F;
  constexpr float kSpareGrip = 1.25F;
  constexpr float kEasySlip = 0.15F;
  constexpr float kDazedSeconds = 0.6F;
  Body& body = car.body;
  const glm::vec3 normal = footing.normal;
  const glm::vec3 ahead = unit(cross(normal, body.pose.right()));
  const glm::vec3 right = cross(ahead, normal);
  const float effect = seconds * std::min(1.0F, 2 * footing.share);
  const glm::vec2 before(dot(body.velocity, ahead), dot(body.velocity, right));
  const float full_lock = full_lock_turn(car, length(before)) * std::sqrt(footing.going.grip);
  const float most_side = kSpareGrip * kCornering * car.grip() * footing.going.grip;

  glm::vec2 gripping(driven_speed(car, before.x, footing.going, effect), before.y);
  const float gain = gripping.x - before.x;
  gripping.y = toward(before.y, 0, std::min(std::abs(before.y) * kSideResponse, most_side) * effect);
  // Tyres that are not skidding turn the car without slowing it.
  if (std::abs(car.slip()) < 2 * kEasySlip) {
    gripping.x =
        std::copysign(std::sqrt(gripping.x * gripping.x + before.y * before.y - gripping.y * gripping.y), gripping.x);
  }
  const float excess_slip = car.slip() - std::clamp(car.slip(), -kEasySlip, kEasySlip);
  const float gripping_turn = (car.steering * full_lock - excess_slip * kSlipResponse / 2) * glm::sign(before.x);

  const DriftTurn turn = drift_turn(car, full_lock);
  const float course = std::atan2(before.y, before.x) + turn.path * effect;
  const float drag = kDriftDrag * static_cast<float>(car.model->stats.friction_factor);
  const float speed = length(before) + gain - drag * std::abs(car.slip()) * effect;
  const glm::vec2 after = mix(gripping, speed * glm::vec2(std::cos(course), std::sin(course)), car.drift);

  const glm::vec3 change = ahead * (after.x - before.x) + right * (after.y - before.y);
  body.velocity += change;
  twist(body, -normal * kLeanArm, change);
  const float response = kYawResponse * glm::mix(kDazedResponse, 1.0F, ramp(car.since_crash, 0, kDazedSeconds));
  body.spin -= normal * ((glm::mix(gripping_turn, turn.body, car.drift) + dot(body.spin, normal)) * response * effect);
}

void slide(const Footing& footing, float seconds, Body& body) {
  // It rolls more easily than it slides, so that a row of stalled cars can be pushed aside.
  constexpr float kRollingShare = 0.35F;
  const float rolling = std::abs(dot(unit(body.velocity), body.pose.forward())) * ramp(body.speed(), 8, 4);
  const float slowing = kSliding * glm::mix(1.0F, kRollingShare, rolling) * footing.share * seconds;
  const glm::vec3 along = body.velocity - footing.normal * dot(body.velocity, footing.normal);
  const float yaw = dot(body.spin, footing.normal);
  body.velocity -= unit(along) * std::min(length(along), slowing);
  body.spin += footing.normal * (toward(yaw, 0, slowing / 2) - yaw);
}

/// A spin that a hazard forces overrides the wheel.
void hold_spin(const Plight& plight, Body& body) {
  const glm::vec3 up = body.pose.up();
  body.spin -= up * (plight.spin + dot(body.spin, up));
}

/// What is only seen and heard.
void show_effort(bool in_control, Car& car) {
  constexpr float kGears = 5;
  constexpr float kLockAngle = 0.55F;
  constexpr float kIdle = 0.15F;
  const float speed = car.forward_speed();
  const float gears = std::pow(std::abs(speed) / (top_speed(car) * kBoostTopSpeed), 0.8F) * kGears;
  const float gear = std::min(std::floor(gears), kGears - 1);
  car.gear = speed < -1 ? -1 : static_cast<int>(gear) + 1;
  car.revs = glm::mix(gear == 0 ? kIdle : 0.5F, 1.0F, std::min(gears - gear, 1.0F));

  const float sideways = ramp(std::abs(car.slip()), 0.17F, 0.45F) * ramp(car.body.speed(), 3, 10);
  const float locked =
      in_control ? ramp(car.controls.brake, 0.8F, 1) * ramp(speed, 6, 20) * 0.7F : ramp(car.body.speed(), 1, 8);
  const float spinning = car.controls.throttle * ramp(speed, 7, 1) * ramp(speed, 0, 1) * 0.6F;
  const float angle = car.steering * kLockAngle * glm::mix(1.0F, 0.3F, ramp(speed, 8, 40));
  for (size_t corner = 0; corner < kCorners; ++corner) {
    Wheel& wheel = car.wheels[corner];
    const bool front = corner < 2;
    wheel.steer = front ? std::clamp(angle - car.slip() * car.drift, -kLockAngle, kLockAngle) : 0;
    wheel.skid = wheel.grounded ? std::max(locked, front ? sideways / 2 : std::max(sideways, spinning)) : 0;
  }
}

}  // namespace

Going going_on(const Car& car, Surface surface) {
  Going going = dry_going(car.model->stats, surface);
  if (car.plight.oil_seconds > 0) going.grip *= kOilGrip;
  return going;
}

float top_speed(const Car& car) {
  const CarStats& stats = car.model->stats;
  return static_cast<float>(stats.top_speed * stats.top_speed_factor / kKilometresAnHour) * car.pace;
}

float full_lock_turn(const Car& car, float speed) {
  const float cornering = kCornering * car.grip();
  return std::min({speed / kTurningRadius, kQuickestTurn, cornering / std::max(speed, 1.0F)});
}

void roll_wheels(float seconds, Car& car) {
  const float turn = car.forward_speed() * seconds / car.model->wheel_radius;
  for (Wheel& wheel : car.wheels) wheel.roll = std::fmod(wheel.roll + turn, 2 * std::numbers::pi_v<float>);
}

void apply_handling(const Solids& solids, float seconds, Car& car) {
  const bool in_control = !car.wrecked && !car.is_extra();
  follow_controls(seconds, car);
  const Footing footing = apply_springs(solids, seconds, car);
  car.body.velocity.y -= kGravity * seconds;
  if (in_control) steady(seconds, footing, car.body);
  if (in_control && footing.share > 0) apply_tyres(footing, seconds, car);
  if (!in_control) slide(footing, seconds * (car.plight.oil_seconds > 0 ? kOilGrip : 1), car.body);
  if (car.plight.spin_seconds > 0) hold_spin(car.plight, car.body);
  show_effort(in_control, car);
}

}  // namespace bitumen::sim
