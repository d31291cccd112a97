#include "runtime/sim/debris.hpp"

#include <algorithm>
#include <glm/gtx/quaternion.hpp>

#include "runtime/sim/demolition.hpp"
#include "runtime/sim/world.hpp"

namespace bitumen::sim {
namespace {

constexpr float kFloorNormal = 0.5F;
constexpr int kLongestFlight = 600;  // steps
constexpr int kBounces = 2;
/// Each fragment that lies within this many metres raises the next by `kHeapStep`.
constexpr float kHeapReach = 1.7F;
constexpr float kHeapStep = 0.11F;
constexpr float kHighestHeap = 2.4F;

float plan_square(glm::vec3 a, glm::vec3 b) { return dot(flat(a - b), flat(a - b)); }

/// Turns a fragment a little toward lying on its broad side, at a slant of its own.
void lie_down(const Cell& cell, Fragment& fragment) {
  constexpr float kRate = 0.12F;
  constexpr float kSlant = 0.3F;
  const glm::vec3 thin = fragment.pose.rotation * cell.axis(cell.thinnest());
  const auto bearing = static_cast<float>(fragment.id.cell);
  const glm::vec3 up = normalize(kUp + glm::vec3(std::sin(bearing), 0, std::cos(2 * bearing)) * kSlant);
  const glm::quat turn = glm::rotation(dot(thin, up) < 0 ? -thin : thin, up);
  fragment.pose.rotation = normalize(slerp(glm::quat(1, 0, 0, 0), turn, kRate) * fragment.pose.rotation);
}

void fall_on_cars(const World& world, Fragment& fragment, std::vector<Contact>& contacts) {
  constexpr float kHarmfulFall = 9;
  constexpr float kHardestBlow = 8;
  constexpr float kRebound = 0.25F;
  if (fragment.velocity.y > -kHarmfulFall) return;
  for (const Car& car : world.cars()) {
    const float reach = 2 * car.body.radius();  // from an origin that is not its middle
    if (car.body.ghost || plan_square(car.body.pose.position, fragment.pose.position) > reach * reach) continue;
    if (car.body.gap_to(fragment.pose.position) > 0) continue;
    const float blow = std::min(kHardestBlow, -fragment.velocity.y / 3);
    contacts.push_back({car.body.id, kNobody, fragment.pose.position, -kUp, blow});
    fragment.velocity.y *= -kRebound;
    return;
  }
}

}  // namespace

glm::vec3 Debris::scatter(float most) {
  glm::vec3 way;
  for (int axis = 0; axis < 3; ++axis) way[axis] = random_.between(-most, most);
  return way;
}

void Debris::launch(CellId id, const Pose& pose, glm::vec3 velocity) {
  constexpr float kScatter = 1.2F;
  constexpr float kScatterShare = 0.2F;
  constexpr float kSpin = 4;
  if (flying_.size() == kMostFlying) return;
  flying_.reserve(kMostFlying);
  flying_.push_back({id, pose, pose, velocity + scatter(kScatter + kScatterShare * length(velocity)), scatter(kSpin)});
}

void Debris::land(World& world, glm::vec3 position, float speed) {
  if (landings_++ < kMostLandings) world.add_event({EventKind::Rubble, kNobody, kNobody, position, kUp, speed});
}

void Debris::find_floor(const Solids& solids, Fragment& fragment) const {
  constexpr float kLeastLift = 0.15F;
  const glm::vec3 at = fragment.pose.position;
  const auto ground = solids.cast(at + kUp, {at.x, solids.extent().low.y - 1, at.z});
  const auto near = std::ranges::count_if(
      rubble_, [&](const Fragment& other) { return plan_square(other.pose.position, at) < kHeapReach * kHeapReach; });
  const float heap = std::min(kHighestHeap, kHeapStep * static_cast<float>(near));
  fragment.floor = ground ? ground->point.y + kLeastLift + heap : -INFINITY;
}

/// Once the pool is full, rubble far away makes room. That near by stays, since the heap rests on it.
void Debris::lay(const Fragment& fragment) {
  constexpr float kOutOfMind = 60;
  const auto away = [&](const Fragment& other) { return plan_square(other.pose.position, fragment.pose.position); };
  rubble_.reserve(kMostRubble);
  if (rubble_.size() == kMostRubble) {
    const auto farthest = std::ranges::max_element(rubble_, {}, away);
    if (away(*farthest) < kOutOfMind * kOutOfMind) return;
    rubble_.erase(farthest);
  }
  rubble_.push_back(fragment);
  ++rubble_revision_;
}

bool Debris::bounce(World& world, Fragment& fragment) {
  constexpr float kSkid = 0.5F;
  constexpr float kRebound = 0.2F;
  constexpr float kLeastHop = 1.3F;
  fragment.pose.position.y = fragment.floor;
  if (fragment.bounces == 0) land(world, fragment.pose.position, -fragment.velocity.y);
  if (fragment.bounces++ == kBounces) {
    lay(fragment);
    return false;
  }
  fragment.velocity = flat(fragment.velocity) * kSkid + kUp * std::max(kLeastHop, -fragment.velocity.y * kRebound);
  return true;
}

bool Debris::fly(World& world, const Demolition& buildings, Fragment& fragment) {
  constexpr int kFloorSteps = 8;
  constexpr float kWallRebound = 1.3F;
  constexpr float kAirDrag = 0.3F;
  Pose& pose = fragment.pose;
  fragment.last_pose = pose;
  if (fragment.steps++ % kFloorSteps == 0) find_floor(world.level().solids, fragment);
  fragment.velocity -= (kUp * kGravity + flat(fragment.velocity) * kAirDrag) * kStep;
  const glm::vec3 next = pose.position + fragment.velocity * kStep;
  const std::optional<RayHit> on_cell = buildings.cast(pose.position, next);
  // What lay on a cell would be left in the air when that falls, so it shatters.
  if (on_cell && on_cell->normal.y > kFloorNormal) {
    land(world, on_cell->point, -fragment.velocity.y);
    return false;
  }
  const std::optional<RayHit> wall = on_cell ? on_cell : world.level().solids.cast(pose.position, next);
  if (wall && wall->normal.y < kFloorNormal) {
    fragment.velocity -= wall->normal * (dot(fragment.velocity, wall->normal) * kWallRebound);
  } else {
    pose.position = next;
  }
  if (fragment.bounces > 0) {
    lie_down(world.level().structures.cell(fragment.id), fragment);
  } else {
    pose.rotation = normalize(glm::quat(fragment.spin * kStep) * pose.rotation);
  }
  if (pose.position.y < fragment.floor && fragment.velocity.y < 0) return bounce(world, fragment);
  return fragment.steps < kLongestFlight;
}

void Debris::plough(World& world, Body& car) {
  constexpr float kCarriedShare = 0.6F;
  constexpr float kSlowest = 1.5F;
  constexpr float kReach = 0.6F;
  constexpr float kDrag = 0.012F;
  constexpr float kKick = 3;
  if (car.held || car.ghost || car.speed() < kSlowest) return;
  const glm::vec3 middle = car.middle();
  const float far = car.radius() + kReach;
  rubble_revision_ += std::erase_if(rubble_, [&](const Fragment& lying) {
    const glm::vec3 at = lying.pose.position;
    if (plan_square(at, middle) > far * far || std::abs(at.y - middle.y) > kHighestHeap) return false;
    if (car.gap_to({at.x, middle.y, at.z}) > kReach) return false;
    const glm::vec3 forward = unit(car.velocity);
    const glm::vec3 aside = unit(flat(at - middle - forward * dot(at - middle, forward)));
    launch(lying.id, lying.pose, car.velocity * kCarriedShare + (aside + kUp) * kKick);
    land(world, at, kKick);
    car.velocity *= 1 - kDrag;
    return true;
  });
}

void Debris::step(World& world, const Demolition& buildings, std::vector<Contact>& contacts) {
  if (!rubble_.empty()) {
    for (Car& car : world.edit_cars()) plough(world, car.body);
  }
  size_t kept = 0;
  for (Fragment& fragment : flying_) {
    fall_on_cars(world, fragment, contacts);
    if (fly(world, buildings, fragment)) flying_[kept++] = fragment;
  }
  flying_.resize(kept);
  landings_ = 0;
}

}  // namespace bitumen::sim
