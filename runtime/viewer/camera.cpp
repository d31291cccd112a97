#include "runtime/viewer/camera.hpp"

namespace bitumen::viewer {
namespace {

constexpr float kRestingField = 52;  // degrees
constexpr float kRushField = 16;     // degrees more
constexpr float kTallestTower = 500;
constexpr float kAerialRadius = 90;  // metres round the car

/// The share of the way to a goal that is covered in `seconds`, when two thirds take `lag`.
float catch_up(float seconds, float lag) { return 1 - std::exp(-seconds / lag); }

float altitude_of(glm::vec3 eye, const sim::Solids& solids) {
  const float lowest = solids.extent().low.y;
  if (eye.y <= lowest) return 0;
  // A roof may be just below, and the streets that are in view far below that.
  const auto hit = solids.cast(eye, {eye.x, lowest - 1, eye.z});
  return hit && hit->surface != Surface::Structure ? hit->distance : std::max(eye.y, 0.F);
}

}  // namespace

void Camera::next_kind() {
  kind_ = kind_ >= CameraKind::Free ? CameraKind::Chase : static_cast<CameraKind>(static_cast<int>(kind_) + 1);
  cut();
}

void Camera::follow(const sim::Car& car, const sim::Pose& pose, const sim::Solids& solids, float seconds,
                    const std::optional<Aim>& aim, const sim::Demolition* buildings) {
  constexpr float kRushingSpeed = 60;
  constexpr float kBoostRush = 0.35;
  constexpr float kRushLag = 0.4;
  constexpr float kShakeLag = 0.18;
  constexpr float kShakeRadians = 0.03;
  constexpr glm::vec3 kShakeRates{47, 61, 53};
  if (kind_ == CameraKind::Free) return;
  const float rush = sim::ramp(car.body.speed(), 0, kRushingSpeed) * (1 - kBoostRush);
  rush_ = glm::mix(rush_, rush + (car.boost.burning ? kBoostRush : 0), catch_up(seconds, kRushLag));
  view_ = {.field_degrees = kRestingField + kRushField * rush_};
  if (kind_ == CameraKind::Chase && aim) {
    view_.eye = aim->eye;
    view_.forward = aim->forward;
  } else if (kind_ == CameraKind::Chase) {
    chase(car, pose, solids, seconds, buildings);
  } else if (kind_ == CameraKind::TopDown) {
    chase(car, pose, solids, seconds, buildings);
    look_down(car, pose, solids, seconds);
  } else if (kind_ == CameraKind::Bonnet) {
    const glm::vec3 low = car.model->low;
    view_.eye = pose.to_world({0, glm::mix(low.y, car.model->high.y, 0.95F), low.z * 0.4F});
    view_.forward = pose.forward();
  } else {
    view_ = aerial_view(pose.position, kAerialRadius);
  }
  clock_ += seconds;
  shaking_ *= 1 - catch_up(seconds, kShakeLag);
  view_.forward = glm::normalize(view_.forward + glm::sin(kShakeRates * clock_) * shaking_ * kShakeRadians);
}

void Camera::chase(const sim::Car& car, const sim::Pose& pose, const sim::Solids& solids, float seconds,
                   const sim::Demolition* buildings) {
  constexpr float kSwingLag = 0.2;
  constexpr float kSlidingSpeed = 25;  // at which travel counts as much as the nose, so that a drift shows its side
  constexpr float kBehindTail = 4.1;
  constexpr float kAboveRoof = 1.05;
  constexpr float kLookAhead = 9;
  constexpr float kWallGap = 0.45;
  constexpr float kRoomLag = 0.5;
  const bool fresh = heading_ == glm::vec3(0);
  const glm::vec3 travel = car.forward_speed() > 0 ? sim::flat(car.body.velocity) / kSlidingSpeed : glm::vec3(0);
  // A wreck tumbles, and the camera should not tumble with it.
  if (fresh || !car.wrecked) {
    glm::vec3 goal = sim::unit(pose.forward() + travel);
    goal.y = glm::clamp(goal.y, -0.3F, 0.3F);
    heading_ = sim::unit(glm::mix(heading_, goal, fresh ? 1 : catch_up(seconds, kSwingLag)));
  }
  const glm::vec3 pivot = pose.position + kUp * car.model->high.y;
  const glm::vec3 boom = kUp * kAboveRoof - heading_ * (car.model->high.z + kBehindTail);
  const float length = glm::length(boom);
  const glm::vec3 end = pivot + boom * (1 + kWallGap / length);
  const auto wall = nearer(solids.cast(pivot, end), buildings != nullptr ? buildings->cast(pivot, end) : std::nullopt);
  const float room = wall ? std::max(wall->distance - kWallGap, 0.F) / length : 1;
  room_ = fresh ? room : std::min(room, glm::mix(room_, room, catch_up(seconds, kRoomLag)));
  view_.eye = pivot + boom * room_;
  view_.forward = sim::unit(pivot + heading_ * kLookAhead - kUp * kAboveRoof / 2.F - view_.eye);
}

void Camera::look_down(const sim::Car& car, const sim::Pose& pose, const sim::Solids& solids, float seconds) {
  constexpr float kRestingHeight = 26;
  constexpr float kRushHeight = 36;  // metres more
  constexpr float kLeadShare = 0.22;
  constexpr float kLean = 0.1;  // which keeps the way ahead at the top of the picture
  constexpr float kField = 50;
  constexpr float kBridgeSeconds = 0.7;
  const float height = kRestingHeight + kRushHeight * rush_;
  const glm::vec3 ahead = sim::unit(sim::flat(heading_));
  const glm::vec3 roof = pose.position + kUp * car.model->high.y;
  // The car passes under a bridge unseen, but is followed into a tunnel.
  const bool covered = solids.cast(roof, roof + kUp * height).has_value();
  covered_seconds_ = covered ? covered_seconds_ + seconds : 0;
  if (covered_seconds_ > kBridgeSeconds) return;
  const glm::vec3 forward = glm::normalize(ahead * kLean - kUp);
  view_ = {pose.position + (ahead * kLeadShare - forward) * height, forward, kField, height};
  // Nor does it fly through a tower.
  if (solids.cast(view_.eye, view_.eye + kUp * kTallestTower)) view_.eye = roof + kUp * height;
}

void Camera::fly(const Flight& flight, const sim::Solids& solids, float seconds) {
  constexpr float kSpeed = 20;
  constexpr float kFastSpeed = 140;
  constexpr float kSteepest = 1.5;
  const glm::vec3 was = view_.forward;
  const float bearing = std::atan2(was.x, -was.z) + flight.turn.x;
  const float pitch = glm::clamp(std::asin(glm::clamp(was.y, -1.F, 1.F)) + flight.turn.y, -kSteepest, kSteepest);
  view_.forward = {std::sin(bearing) * std::cos(pitch), std::sin(pitch), -std::cos(bearing) * std::cos(pitch)};
  const glm::mat3 axes({std::cos(bearing), 0, std::sin(bearing)}, kUp, view_.forward);
  view_.eye += axes * flight.move * (flight.fast ? kFastSpeed : kSpeed) * seconds;
  view_.altitude = altitude_of(view_.eye, solids);
}

View view_between(glm::vec3 from, glm::vec3 at, const sim::Solids& solids) {
  return {.eye = from, .forward = glm::normalize(at - from), .altitude = altitude_of(from, solids)};
}

View aerial_view(glm::vec3 at, float radius) {
  constexpr glm::vec3 kPerch{-0.35, 0.85, 1.2};
  return {.eye = at + kPerch * radius, .forward = -glm::normalize(kPerch), .altitude = kPerch.y * radius};
}

}  // namespace bitumen::viewer
