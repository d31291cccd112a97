#include "runtime/sim/traffic.hpp"

#include <algorithm>
#include <numbers>

#include "runtime/sim/lane_paths.hpp"

namespace bitumen::sim {
namespace {

constexpr float kTrafficSight = 50;
constexpr float kPullAway = 3;
constexpr float kEasyBraking = 4;
constexpr float kHardBraking = 11;
constexpr float kEasyCornering = 4;
constexpr float kUsualSpeedLimit = 13.9F;
constexpr float kQueueGap = 2;
/// Cars come and go no nearer to the player than this, except at the start.
constexpr float kOutOfSight = 110;

/// The speed from which a car can slow to `speed` within `metres`.
float slowing_to(float speed, float metres) {
  return std::sqrt(speed * speed + 2 * kEasyBraking * std::max(metres, 0.0F));
}

Pose on_road(const Level& level, const Pose& pose) {
  constexpr float kSteepest = 0.95F;
  const auto ground = level.solids.cast(pose.position + kUp, pose.position - kUp);
  if (!ground || ground->surface != Surface::Road || ground->normal.y < kSteepest) return pose;
  return {ground->point, pose.rotation};
}

}  // namespace

Pose Traffic::Trip::pose_ahead(float ahead) const {
  ahead += metres;
  size_t leg = 0;
  for (; leg + 1 < legs.size() && ahead > legs[leg].route.length(); ++leg) ahead -= legs[leg].route.length();
  return legs[leg].route.pose_at(ahead);
}

Traffic::Leg Traffic::leg_from(const Level& level, const LaneSpot& spot) {
  constexpr size_t kStraightOdds = 3;
  constexpr float kSlowestTurn = 3;
  const Lane& lane = level.lanes.lanes[spot.lane];
  std::vector<size_t> choices;
  for (const Turn& turn : lane.turns) {
    if (level.lanes.lanes[turn.lane].use != LaneUse::Street) continue;
    choices.insert(choices.end(), turn.kind == TurnKind::Straight ? kStraightOdds : 1, turn.lane);
  }
  const auto next = choices.empty() ? std::nullopt : std::optional(choices[random_.below(choices.size())]);
  Path path;
  const float entry = append_lane(level, spot.lane, spot.metres, next, path);
  const float limit = lane.speed_limit > 0 ? static_cast<float>(lane.speed_limit) : kUsualSpeedLimit;
  Leg leg{spot.lane, Route(path, false), std::max(0.0F, stop_line(level, spot.lane) - spot.metres), limit, 0};
  if (!next) return leg;
  leg.next = LaneSpot{*next, entry};
  const float bend = distance(level.lane_routes[spot.lane].pose_at(spot.metres + leg.stop).forward(),
                              level.lane_routes[*next].pose_at(entry).forward());
  const float radius = std::max(leg.route.length() - leg.stop, 2 * kQueueGap) / std::max(bend, 0.01F);
  leg.turn_speed = std::max(kSlowestTurn, std::sqrt(kEasyCornering * radius));
  return leg;
}

void Traffic::plan_ahead(const Level& level, Trip& trip) {
  constexpr size_t kMostLegs = 12;
  while (trip.legs.size() > 1 && trip.metres > trip.legs.front().route.length()) {
    trip.metres -= trip.legs.front().route.length();
    trip.legs.pop_front();
  }
  float planned = -trip.metres;
  for (const Leg& leg : trip.legs) planned += leg.route.length();
  while (planned < kTrafficSight && trip.legs.size() < kMostLegs) {
    const std::optional<LaneSpot> next = trip.legs.back().next;
    if (!next) return;
    trip.legs.push_back(leg_from(level, *next));
    planned += trip.legs.back().route.length();
  }
}

void Traffic::try_to_add(World& world, float nearest) {
  constexpr float kLaneSearch = 25;
  constexpr float kElbowRoom = 14;
  constexpr float kWarningSeconds = 3;
  const Level& level = world.level();
  const glm::vec3 player = world.player().body.pose.position;
  const float angle = random_.between(0, 2 * std::numbers::pi_v<float>);
  const glm::vec3 way(std::cos(angle), 0, std::sin(angle));
  const glm::vec3 point = player + way * random_.between(nearest, kTrafficReach - kLaneSearch);
  std::vector<size_t> lanes;
  level.lane_grid.each_in(Bounds::around(point, kLaneSearch), [&](size_t lane) {
    if (level.lanes.lanes[lane].use == LaneUse::Street) lanes.push_back(lane);
  });
  if (lanes.empty()) return;
  const size_t lane = lanes[random_.below(lanes.size())];
  const float metres = level.lane_routes[lane].nearest(point);
  const Pose pose = level.lane_routes[lane].pose_at(metres);
  const auto crowds = [&](const Car& car) {
    return distance(car.body.pose.position, pose.position) < kElbowRoom + kWarningSeconds * car.body.speed();
  };
  const float away = distance(pose.position, player);
  if (away < nearest || away > kTrafficReach || metres > stop_line(level, lane) - kQueueGap ||
      std::ranges::any_of(world.cars(), crowds))
    return;

  Car& car = world.add_car(world.fleet().pick(random_.below(world.fleet().everyday.size())), Role::Traffic, pose);
  car.body.held = true;
  Trip& trip = trips_.emplace_back(Trip{car.body.id, {leg_from(level, {lane, metres})}});
  trip.eagerness = random_.between(0.8F, 1);
  plan_ahead(level, trip);
  trip.speed = std::min(lawful_speed(world, car, trip), slowing_to(0, trip.legs.front().stop));
}

/// Of cars that all wait for one another, the oldest goes first.
bool Traffic::gives_way(const Trip& trip, BodyId other) const {
  for (size_t links = 0; links < trips_.size() && other != trip.car; ++links) {
    const auto next = std::ranges::find(trips_, other, &Trip::car);
    if (next == trips_.end() || other < trip.car) return true;
    other = next->blocker;
  }
  return other != trip.car;
}

/// Metres that the car can go before it is too close to another.
float Traffic::clear_road(const World& world, const Car& car, Trip& trip) const {
  constexpr float kProbeSpacing = 2;
  const float nose = -car.body.low.z;
  const float reach = std::min(kTrafficSight, nose + 2 * kQueueGap + trip.speed * trip.speed / (2 * kEasyBraking));
  std::vector<const Body*> near;
  for (const Car& other : car.plight.blind() ? std::span<const Car>() : world.cars()) {
    const glm::vec3 apart = other.body.pose.position - car.body.pose.position;
    if (&other == &car || (other.role == Role::Parked && !other.body.disturbed)) continue;
    if (length(apart) < reach + other.body.radius() && dot(apart, car.body.pose.forward()) > 0)
      near.push_back(&other.body);
  }
  trip.blocker = kNobody;
  for (int probe = 0; !near.empty() && nose + static_cast<float>(probe) * kProbeSpacing < reach; ++probe) {
    const float ahead = static_cast<float>(probe) * kProbeSpacing;
    const glm::vec3 point = seated(trip.pose_ahead(nose + ahead)).position;
    for (const Body* other : near) {
      const float gap = other->gap_to(point);
      if (gap > car.body.high.x) continue;
      trip.blocker = other->id;
      if (gives_way(trip, other->id)) return ahead - kQueueGap;
    }
  }
  return kTrafficSight * kTrafficSight;
}

float Traffic::lawful_speed(const World& world, const Car& car, const Trip& trip) {
  float speed = trip.legs.front().speed_limit * trip.eagerness;
  float start = -trip.metres;
  for (const Leg& leg : trip.legs) {
    speed = std::min(speed, slowing_to(leg.turn_speed, start + leg.stop));
    const float to_line = start + leg.stop + car.body.low.z;
    start += leg.route.length();
    const std::optional<Light>& light = world.level().lanes.lanes[leg.lane].light;
    const Aspect aspect = light ? world.aspect(*light) : Aspect::Green;
    const float braking = aspect == Aspect::Red ? kHardBraking : 1.5F * kEasyBraking;
    const bool can_stop = trip.speed * trip.speed <= 2 * braking * to_line;
    if (aspect != Aspect::Green && can_stop) speed = std::min(speed, slowing_to(0, to_line - kQueueGap / 2));
  }
  return speed;
}

void Traffic::drive(World& world, Car& car, Trip& trip) {
  constexpr float kTurnSmoothing = 0.3F;
  plan_ahead(world.level(), trip);
  const float wanted = std::min(lawful_speed(world, car, trip), slowing_to(0, clear_road(world, car, trip)));
  car.controls.brake = wanted < trip.speed || wanted == 0 ? 0.5F : 0;
  trip.speed += std::clamp(wanted - trip.speed, -kHardBraking * kStep, kPullAway * kStep);
  trip.metres += trip.speed * kStep;
  trip.waited = trip.speed > 0 ? 0 : trip.waited + kStep;
  if (trip.speed > 0) {
    const Pose pose = seated(on_road(world.level(), trip.pose_ahead(0)));
    car.body.pose = {pose.position, slerp(car.body.pose.rotation, pose.rotation, kTurnSmoothing)};
  }
  car.body.velocity = car.body.pose.forward() * trip.speed;
}

void Traffic::step(World& world) {
  constexpr int kFirstTriesPerCar = 8;
  constexpr float kFirstNearest = 25;
  constexpr float kPatience = 20;
  std::erase_if(trips_, [&](const Trip& trip) {
    const Car* car = world.find_car(trip.car);
    return car == nullptr || !car->body.held || car->body.disturbed;
  });
  const int tries = started_ ? 1 : kFirstTriesPerCar * most_cars_;
  for (int i = 0; i < tries && std::ssize(trips_) < most_cars_; ++i)
    try_to_add(world, started_ ? kOutOfSight : kFirstNearest);
  started_ = true;
  for (Trip& trip : trips_) {
    Car& car = *world.edit_car(trip.car);
    drive(world, car, trip);
    const float away = distance(car.body.pose.position, world.player().body.pose.position);
    if (trip.waited > kPatience && away > kOutOfSight / 2) world.remove_car(trip.car);
  }
}

}  // namespace bitumen::sim
