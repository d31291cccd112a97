#include "runtime/sim/world.hpp"

#include <algorithm>

#include "runtime/sim/handling.hpp"
#include "runtime/sim/jumps.hpp"
#include "runtime/sim/tactics.hpp"
#include "runtime/sim/track.hpp"
#include "runtime/sim/world_state.hpp"

namespace bitumen::sim {
namespace {

constexpr float kWreckSeconds = 2;
constexpr float kGhostSeconds = 2;
constexpr float kPanelSeconds = 25;
constexpr float kSlowestTime = 0.25F;
constexpr float kSlowMotionFade = 0.4F;
/// The height of a car's centre of mass, as a share of its wheels' radius. It is low, to keep cars on their wheels.
constexpr float kWeightHeight = 1.6F;

Controls tamed(Controls controls) {
  const auto within = [](float value, float least) { return std::isnan(value) ? 0 : std::clamp(value, least, 1.0F); };
  controls.throttle = within(controls.throttle, 0);
  controls.brake = within(controls.brake, 0);
  controls.steer = within(controls.steer, -1);
  return controls;
}

bool has_fallen(const Level& level, const Body& body) {
  constexpr float kAbyss = 15;
  return body.pose.position.y < level.solids.extent().low.y - kAbyss;
}

/// The brake still slows the car, but no longer reverses it.
void cut_engine(Car& car) {
  car.controls.throttle = 0;
  car.controls.boost = false;
  car.kit.boost_seconds = 0;
  if (car.forward_speed() < 1) car.controls.brake = 0;
}

void take_controls(World& world, World::State& state, Car& car, const Controls& wanted) {
  const bool asks_reset = wanted.reset && !car.controls.reset;
  if (car.recovers && (asks_reset || car.wrecked_seconds > kWreckSeconds)) {
    world.recover(car.body.id, reset_place(state.level, car));
  }
  if (wanted.use && !car.controls.use && !car.wrecked) use_item(world, state, car);
  car.controls = car.wrecked ? Controls{.reset = wanted.reset} : tamed(wanted);
  if (car.kit.fuel == 0) cut_engine(car);
}

void follow_race(const Route& race, std::uint64_t steps, Car& car) {
  constexpr float kWindow = 10;
  constexpr float kAstray = 25;
  constexpr std::uint64_t kSearchSteps = 20;
  const glm::vec3 position = car.body.pose.position;
  car.race_metres = race.nearest(position, car.race_metres - kWindow, car.race_metres + kWindow);
  if (steps % kSearchSteps != 0 || distance(race.at(car.race_metres), position) < kAstray) return;
  car.race_metres = race.nearest(position, car.race_metres - race.length() / 2, car.race_metres + race.length() / 2);
}

/// A car that is on its roof, in the water or off the edge of the world is as good as wrecked.
bool is_stranded(const Level& level, const Car& car) {
  constexpr float kOverturned = 0.3F;  // the upward part of its own up
  constexpr float kRestingSeconds = 0.3F;
  const auto in_water = [](const Wheel& wheel) { return wheel.grounded && wheel.surface == Surface::Water; };
  return has_fallen(level, car.body) || std::ranges::all_of(car.wheels, in_water) ||
         (car.body.pose.up().y < kOverturned && car.body.still_seconds > kRestingSeconds);
}

void age(const World::State& state, Car& car) {
  car.since_crash += kStep;
  car.since_player_hit += kStep;
  car.odometer += car.body.speed() * kStep;
  roll_wheels(kStep, car);
  if (car.is_extra()) return;
  car.wrecked = car.wrecked || is_stranded(state.level, car);
  car.wrecked_seconds = car.wrecked ? car.wrecked_seconds + kStep : 0;
  car.ghost_seconds = std::max(0.0F, car.ghost_seconds - kStep);
  const auto overlaps = [&](const Car& other) {
    return &other != &car && other.body.gap_to(car.body.pose.position) < car.body.radius();
  };
  car.body.ghost = car.ghost_seconds > 0 || (car.body.ghost && std::ranges::any_of(state.cars, overlaps));
  if (state.level.race) follow_race(*state.level.race, state.steps, car);
}

/// Puts a body that has come to rest to sleep, unless someone is driving it.
void settle(const Level& level, Body& body, bool driven) {
  constexpr float kStillSpeed = 0.3F;
  constexpr float kSleepSeconds = 0.6F;
  if (body.held) return;
  const bool still = body.speed() < kStillSpeed && length(body.spin) < kStillSpeed;
  body.still_seconds = still ? body.still_seconds + kStep : 0;
  if (driven || (body.still_seconds < kSleepSeconds && !has_fallen(level, body))) return;
  body.held = true;
  body.velocity = body.spin = glm::vec3(0);
}

std::vector<Body*> bodies_of(World::State& state) {
  std::vector<Body*> bodies;
  bodies.reserve(state.cars.size() + state.props.size() + state.panels.size());
  for (Car& car : state.cars) bodies.push_back(&car.body);
  for (LooseProp& prop : state.props) bodies.push_back(&prop.body);
  for (LoosePanel& panel : state.panels) bodies.push_back(&panel.body);
  return bodies;
}

void move(World& world, World::State& state) {
  const std::vector<Body*> bodies = bodies_of(state);
  for (Body* body : bodies) {
    body->last_pose = body->pose;
    if (!body->held && body->kind != BodyKind::Car) apply_tumbling(*body);
  }
  for (Car& car : state.cars) {
    if (!car.body.held) apply_handling(state.level.solids, kStep, car);
  }
  resolve_contacts(world, state, state.physics->step(bodies, state.demolition, kStep));
  for (Car& car : state.cars) {
    settle(state.level, car.body, !car.is_extra());
    age(state, car);
  }
  for (LooseProp& prop : state.props) settle(state.level, prop.body, false);
  for (LoosePanel& panel : state.panels) {
    settle(state.level, panel.body, false);
    panel.age += kStep;
  }
}

void clear_away(World::State& state) {
  const glm::vec3 player = state.cars.front().body.pose.position;
  std::erase_if(state.panels, [](const LoosePanel& panel) { return panel.age > kPanelSeconds; });
  if (state.settings.traffic == 0) return;
  std::erase_if(state.cars, [&](const Car& car) {
    return car.role == Role::Traffic && distance(car.body.pose.position, player) > kTrafficReach;
  });
}

}  // namespace

Pose reset_place(const Level& level, const Car& car) {
  constexpr float kOnRace = 12;
  const Pose& pose = car.body.pose;
  std::optional<Pose> on_race;
  if (level.race_course) {
    const Course& race = *level.race_course;
    on_race = race.route.pose_at(clear_of_jumps(race, race.route.nearest(pose.position)));
    const bool racing =
        distance(on_race->position, pose.position) < kOnRace && dot(on_race->forward(), pose.forward()) > 0;
    if (racing || car.role == Role::Rival) return *on_race;
  }
  for (const float reach : {30.0F, 200.0F, 2000.0F}) {
    const auto spot = level.nearest_lane(pose.position, pose.forward(), reach);
    if (spot) return level.lane_routes[spot->lane].pose_at(spot->metres);
  }
  return on_race.value_or(level.spawn);
}

Body* World::State::find_body(BodyId id) {
  if (id == kNobody) return nullptr;
  const std::vector<Body*> bodies = bodies_of(*this);
  const auto found = std::ranges::find(bodies, id, &Body::id);
  return found == bodies.end() ? nullptr : *found;
}

World::World(const Level& level, const Fleet& fleet, const CarModel& player, const WorldSettings& settings)
    : state_(new State{level, fleet, settings}) {
  add_car(player, Role::Player, level.spawn);
  // Room enough that laying and meeting hazards never allocates.
  constexpr size_t kEventRoom = 256;
  state_->events.reserve(kEventRoom);
  if (settings.props) place_hazards(*state_);
  if (settings.battle) place_pickups(*state_);
}

World::~World() = default;

void World::step(const Controls& controls) {
  State& state = *state_;
  state.events.clear();
  state.slow_seconds = std::max(0.0F, state.slow_seconds - kStep / time_scale());
  take_controls(*this, state, state.cars.front(), controls);
  for (const auto& [id, driver] : state.drivers) {
    if (Car* car = edit_car(id)) take_controls(*this, state, *car, unless_blind(*car, driver->drive(*this, *car)));
  }
  if (state.settings.props) muster_props(*this, state);
  resolve_contacts(*this, state, state.demolition.step(*this));
  move(*this, state);
  apply_track(*this);
  state.traffic.step(*this);
  apply_hazards(*this, state);
  apply_items(state);
  fly_missiles(*this, state);
  reward_stunts(state);
  clear_away(state);
  ++state.steps;
}

const Level& World::level() const { return state_->level; }
const Fleet& World::fleet() const { return state_->fleet; }
double World::seconds() const { return static_cast<double>(state_->steps) * kStep; }
float World::time_scale() const { return glm::mix(1.0F, kSlowestTime, ramp(state_->slow_seconds, 0, kSlowMotionFade)); }
std::span<const Car> World::cars() const { return state_->cars; }
std::span<const LooseProp> World::loose_props() const { return state_->props; }
std::span<const LoosePanel> World::panels() const { return state_->panels; }
bool World::prop_in_place(size_t prop) const { return state_->settings.props && !state_->taken[prop]; }
std::span<const Event> World::events() const { return state_->events; }
void World::add_event(const Event& event) { state_->events.push_back(event); }
void World::break_cells(const Charge& charge) { state_->demolition.set_off(charge); }
const Demolition& World::demolition() const { return state_->demolition; }
bool World::oncoming() const { return state_->oncoming; }
void World::slow_motion(float real_seconds) { state_->slow_seconds = std::max(state_->slow_seconds, real_seconds); }

std::string_view World::street_name() const {
  const std::optional<size_t> lane = state_->lane;
  return lane ? std::string_view(level().lanes.lanes[*lane].name) : std::string_view();
}

Aspect World::aspect(const Light& light) const {
  constexpr double kGreen = 10;
  constexpr double kAmber = 3;
  constexpr double kPhase = kGreen + kAmber + 2;
  constexpr double kStagger = 7;  // so that the town's lights do not all change at once
  const double moment = std::fmod(seconds() + kStagger * light.signal + (light.phase == 0 ? 0 : kPhase), 2 * kPhase);
  if (moment < kGreen) return Aspect::Green;
  return moment < kGreen + kAmber ? Aspect::Amber : Aspect::Red;
}

const Car* World::find_car(BodyId id) const {
  const auto found = std::ranges::lower_bound(state_->cars, id, {}, [](const Car& car) { return car.body.id; });
  return found == state_->cars.end() || found->body.id != id ? nullptr : &*found;
}

std::span<Car> World::edit_cars() { return state_->cars; }
Car* World::edit_car(BodyId id) { return const_cast<Car*>(find_car(id)); }

Car& World::add_car(const CarModel& model, Role role, const Pose& ground, std::unique_ptr<Driver> driver) {
  Car& car = state_->cars.emplace_back(Car{.model = &model, .role = role});
  const glm::vec3 axles = (model.hubs[0] + model.hubs[3]) / 2.0F;
  car.body = {.id = ++state_->last_id,
              .low = model.low,
              .high = model.high,
              .centre = axles + kUp * (model.wheel_radius * (kWeightHeight - 1)),
              .mass = static_cast<float>(model.stats.mass)};
  car.shed.resize(model.pieces.size());
  car.recovers = !car.is_extra();
  if (driver) state_->drivers[car.body.id] = std::move(driver);
  place(car.body.id, ground);
  return car;
}

void World::remove_car(BodyId id) {
  state_->drivers.erase(id);
  std::erase_if(state_->cars, [&](const Car& car) { return car.body.id == id && car.role != Role::Player; });
}

void World::recover(BodyId id, const Pose& ground) {
  Car* car = edit_car(id);
  if (car == nullptr) return;
  place(id, ground);
  car->ghost_seconds = kGhostSeconds;
  car->body.ghost = true;
  ++car->resets;
  state_->events.push_back({EventKind::Reset, id, kNobody, car->body.pose.position, kUp});
}

void World::place(BodyId id, const Pose& ground, float speed) {
  Car* car = edit_car(id);
  if (car == nullptr) return;
  Body& body = car->body;
  body.pose = body.last_pose = seated(level().ride ? on_bank(level(), ground) : ground);
  body.velocity = ground.forward() * speed;
  body.spin = glm::vec3(0);
  car->wheels = {};
  car->plight = {};
  car->wrecked = false;
  car->steering = car->drift = car->wrecked_seconds = body.still_seconds = 0;
  const std::optional<Route>& race = level().race;
  if (!race || car->is_extra()) return;
  car->race_metres =
      race->nearest(ground.position, car->race_metres - race->length() / 2, car->race_metres + race->length() / 2);
}

}  // namespace bitumen::sim
