#include <algorithm>

#include "runtime/sim/world_state.hpp"

namespace bitumen::sim {
namespace {

/// Metres beyond its own size at which a car puts a prop in danger.
constexpr float kDanger = 6;
constexpr float kSafe = 2 * kDanger;
constexpr float kWeightHeightShare = 0.2F;

Body furniture_body(const Prop& prop, BodyId id) {
  const FurnitureSize size = size_of(prop.kind);
  return {.id = id,
          .kind = BodyKind::Furniture,
          .pose = prop.pose,
          .last_pose = prop.pose,
          .low = {-size.width / 2, 0, -size.width / 2},
          .high = {size.width / 2, size.height, size.width / 2},
          .centre = kUp * (size.height * kWeightHeightShare),
          .mass = size.mass,
          .held = true};
}

void take(World& world, World::State& state, size_t index) {
  const Prop& prop = state.level.props[index];
  state.taken[index] = true;
  if (prop.kind != PropKind::ParkedCar) {
    state.props.push_back({index, furniture_body(prop, ++state.last_id)});
    return;
  }
  Car& car = world.add_car(state.fleet.pick(prop.variety), Role::Parked, prop.pose);
  car.prop = index;
  car.body.held = true;
}

}  // namespace

void muster_props(World& world, World::State& state) {
  std::vector<std::pair<glm::vec3, float>> threats;
  for (const Car& car : state.cars) {
    if (!car.body.held) threats.emplace_back(car.body.pose.position, car.body.radius());
  }
  // A prop that was never touched goes back to the level. One that was stays where it fell until it is far away.
  const auto can_go = [&](const Body& body, size_t prop) {
    if (body.disturbed)
      return distance(body.pose.position, world.player().body.pose.position) > kTrafficReach && body.held;
    const auto near = [&](const auto& threat) {
      return distance(threat.first, body.pose.position) < kSafe + 2 * threat.second;
    };
    if (std::ranges::any_of(threats, near)) return false;
    state.taken[prop] = false;
    return true;
  };
  std::erase_if(state.props, [&](const LooseProp& loose) { return can_go(loose.body, loose.prop); });
  std::erase_if(state.cars, [&](const Car& car) { return car.prop && can_go(car.body, *car.prop); });
  for (const auto& [position, radius] : threats) {
    state.level.prop_grid.each_in(Bounds::around(position, kDanger + radius), [&](size_t index) {
      if (!state.taken[index]) take(world, state, index);
    });
  }
}

void apply_tumbling(Body& body) {
  constexpr float kAirDrag = 0.5F;
  constexpr float kSpinDrag = 0.6F;
  // Furniture that has fallen over stays down, and a panel stops rocking.
  constexpr float kFallenSpinDrag = 20;
  constexpr float kFallenUp = 0.25F;
  constexpr float kFastestSpin = 6;
  constexpr float kRockingSpeed = 0.5F;
  body.velocity -= (kUp * kGravity + body.velocity * kAirDrag) * kStep;
  const bool is_furniture = body.kind == BodyKind::Furniture;
  const float up = body.pose.up().y;
  const bool going_over = cross(body.spin, body.pose.up()).y * up > 0;
  const bool is_down = is_furniture ? up < kFallenUp || going_over : body.speed() < kRockingSpeed;
  body.spin *= 1 - (is_down ? kFallenSpinDrag : kSpinDrag) * kStep;
  if (is_furniture) body.spin = unit(body.spin) * std::min(length(body.spin), kFastestSpin / std::sqrt(body.high.y));
}

}  // namespace bitumen::sim
