#include "runtime/viewer/cast.hpp"

#include <algorithm>

#include "runtime/viewer/props.hpp"

namespace bitumen::viewer {
namespace {

/// Metres from the eye within which props are drawn, in the street and for each metre above it.
constexpr float kPropReach = 260;
constexpr float kPropReachPerMetreUp = 2;

glm::vec4 condition_of(const sim::Car& car) {
  const sim::PaintWear wear = paint_wear(car.dents);
  return {wear.dullness, wear.roughness, wear.scratches, car.role == sim::Role::Parked ? 0 : car.controls.brake};
}

Instance instance_of(const sim::Car& car, float share) {
  Instance instance{drawn_pose(car.body, share).matrix(), condition_of(car)};
  for (int corner = 0; corner < static_cast<int>(sim::kCorners); ++corner) {
    instance.wheel_lifts[corner] = car.wheels[corner].lift;
    instance.wheel_steers[corner] = car.wheels[corner].steer;
    instance.wheel_rolls[corner] = car.wheels[corner].roll;
  }
  return instance;
}

}  // namespace

Cast::Cast(Garage& garage) : garage_(garage) {
  for (const sim::PropKind kind : {sim::PropKind::Lamp, sim::PropKind::Bollard, sim::PropKind::Bin}) {
    furniture_.emplace(kind, furniture_mesh(kind));
  }
}

const Mesh& Cast::mesh_of(const sim::Car& car) {
  const bool whole = std::ranges::find(car.shed, true) == car.shed.end();
  if (car.dents.travel == 0 && whole) return garage_.whole(*car.model);
  const std::pair shape(car.dents.revision, car.shed);
  const auto found = battered_.find(car.body.id);
  if (found != battered_.end() && found->second.shape == shape) return found->second.mesh;
  return battered_.insert_or_assign(car.body.id, Wreckage{shape, garage_.battered(car)}).first->second.mesh;
}

Actor Cast::actor_of(const sim::Prop& prop, const sim::Pose& pose, const sim::Fleet& fleet) {
  if (prop.kind != sim::PropKind::ParkedCar) return {&furniture_.at(prop.kind), {pose.matrix()}};
  return {&garage_.whole(fleet.pick(prop.variety)), {seated(pose).matrix()}};
}

void Cast::add_ghost(Frame& frame, const sim::Car& ghost, const sim::Car& player, float share) {
  constexpr float kClearOfEye = 3.5;
  const glm::vec3 place = ghost.body.pose.position;
  if (distance(place, frame.view.eye) < kClearOfEye || player.body.gap_to(place) == 0) return;
  frame.actors.push_back({&garage_.ghost(*ghost.model), instance_of(ghost, share)});
}

void Cast::add_to(Frame& frame, const sim::World& world, float share) {
  std::erase_if(battered_, [&](const auto& entry) { return world.find_car(entry.first) == nullptr; });
  for (const sim::Car& car : world.cars()) frame.actors.push_back({&mesh_of(car), instance_of(car, share)});
  for (const sim::LoosePanel& panel : world.panels()) {
    const sim::Car* owner = world.find_car(panel.car);
    frame.actors.push_back({&garage_.piece(*panel.model, panel.piece),
                            {drawn_pose(panel.body, share).matrix(),
                             owner != nullptr ? glm::vec4(glm::vec3(condition_of(*owner)), 0) : glm::vec4(0)}});
  }
  const std::vector<sim::Prop>& props = world.level().props;
  for (const sim::LooseProp& loose : world.loose_props()) {
    frame.actors.push_back(actor_of(props[loose.prop], drawn_pose(loose.body, share), world.fleet()));
  }
  const float reach = kPropReach + kPropReachPerMetreUp * frame.view.altitude;
  for (size_t i = 0; i < props.size(); ++i) {
    if (distance(props[i].pose.position, frame.view.eye) > reach || !world.prop_in_place(i)) continue;
    frame.actors.push_back(actor_of(props[i], props[i].pose, world.fleet()));
  }
}

}  // namespace bitumen::viewer
