#include "runtime/sim/race.hpp"

#include <algorithm>
#include <array>

#include "runtime/sim/drivers.hpp"
#include "runtime/sim/jumps.hpp"
#include "runtime/sim/rivals.hpp"

namespace bitumen::sim {
namespace {

constexpr int kLaps = 3;
constexpr std::array kRivalDaring = {0.56F, 0.6F, 0.64F};
constexpr int kRacers = kRivalDaring.size() + 1;

constexpr float kWidestGateSpacing = 80;
constexpr int kFewestGates = 4;
constexpr float kGateReach = 20;
constexpr float kGateHeight = 5;
/// Metres past a missed gate at which a car is brought back to it.
constexpr float kOvershoot = 60;

/// Rivals ease off when ahead, and hurry when behind.
float rubber_band(float lead) {
  constexpr float kStretch = 120;
  constexpr float kHurried = 1.15F;
  constexpr float kEased = 0.65F;
  return glm::mix(kHurried, kEased, ramp(lead, -kStretch, kStretch));
}

/// It spans the clear road.
Gate gate_on(const World& world, float metres, Gate::Kind kind) {
  constexpr float kLeastRoom = 2.5F;
  const Course& loop = loop_of(world);
  const Course::Room room = loop.room(world.level(), metres);
  const float left = std::max(kLeastRoom, room.left);
  const float right = std::max(kLeastRoom, room.right);
  const Pose middle = loop.route.pose_at(metres);
  return {kind, facing(middle.to_world({(right - left) / 2, 0, 0}), flat(middle.forward())), left + right};
}

}  // namespace

/// A gate that a car could fly over is moved back to before the jump.
float Race::gate_at(const World& world, int number) const {
  const float metres = gate_spacing_ * static_cast<float>(number);
  const float lap_start = gate_spacing_ * static_cast<float>(number - number % gates_a_lap_);
  return metres == lap_start ? metres : std::max(lap_start, before_flight(loop_of(world), metres));
}

void Race::start(World& world) {
  constexpr float kRowSpacing = 7;
  constexpr float kAside = 1.6F;
  const float lap = loop_of(world).route.length();
  gates_a_lap_ = std::max(kFewestGates, static_cast<int>(std::ceil(lap / kWidestGateSpacing)));
  gate_spacing_ = lap / static_cast<float>(gates_a_lap_);
  racers_.push_back({world.player().body.id});
  place_on_loop(world, racers_[0].id, -kRowSpacing * kRacers, kAside);
  for (size_t row = 1; row < kRacers; ++row) {
    const float metres = -kRowSpacing * static_cast<float>(row);
    racers_.push_back({add_rival(world, row, kRivalDaring[row - 1], metres, row % 2 == 0 ? kAside : -kAside).body.id});
  }
}

void Race::finish_lap(World& world) {
  const double seconds = world.seconds();
  world.add_event({EventKind::Lap, racers_[0].id});
  laps_.push_back(seconds - std::exchange(lap_started_, seconds));
  if (laps_.size() < kLaps) announce(laps_.size() + 1 == kLaps ? "FINAL LAP" : "NEXT LAP");
}

void Race::follow(World& world, Racer& racer) {
  const Route& route = loop_of(world).route;
  Car& car = *world.edit_car(racer.id);
  const float gate = gate_at(world, racer.gates + 1);
  const glm::vec3 local = route.pose_at(gate).to_local(car.body.pose.position);
  if (local.z <= 0 && length(local) < kGateReach && std::abs(local.y) < kGateHeight) {
    car.race_metres = gate;
    if (++racer.gates == kLaps * gates_a_lap_) racer.finished = world.seconds();
    if (car.role == Role::Player && racer.gates % gates_a_lap_ == 0) finish_lap(world);
  } else if (car.race_metres > gate + kOvershoot &&
             distance(route.at(car.race_metres), car.body.pose.position) < kGateReach) {
    world.recover(racer.id, route.pose_at(gate - kGateReach));
    car.race_metres = gate - kGateReach;
    if (car.role == Role::Player) announce("MISSED A GATE");
  }
}

Outcome Race::judge(World& world) {
  for (Racer& racer : racers_) {
    if (!racer.finished) follow(world, racer);
    Car& car = *world.edit_car(racer.id);
    if (car.role == Role::Rival) car.pace = rubber_band(car.race_metres - world.player().race_metres);
  }
  if (racers_[0].finished) return place(world) == 1 ? Outcome::Won : Outcome::Lost;
  const auto is_home = [](const Racer& racer) { return racer.finished.has_value(); };
  return std::ranges::count_if(racers_, is_home) == kRacers - 1 ? Outcome::Lost : Outcome::Playing;
}

int Race::place(const World& world) const {
  const auto standing = [&](const Racer& racer) {
    return std::tuple(racer.gates, -racer.finished.value_or(0), world.find_car(racer.id)->race_metres);
  };
  const auto is_ahead = [&](const Racer& racer) { return standing(racer) > standing(racers_[0]); };
  return 1 + static_cast<int>(std::ranges::count_if(racers_, is_ahead));
}

std::unique_ptr<Driver> Race::autopilot(const World& world) const { return CourseDriver::racer(loop_of(world)); }

Status Race::status(const World& world) const {
  Status status{.figures = {{"", static_cast<double>(place(world)), "PLACE", Unit::Place, kRacers},
                            {"", static_cast<double>(laps_.size() + 1), "LAP", Unit::Count, kLaps},
                            {"", world.seconds() - lap_started_, "THIS LAP", Unit::Seconds}},
                .hint = "Drive through every gate",
                .target = loop_of(world).route.at(gate_at(world, racers_[0].gates + 1))};
  const int last = kLaps * gates_a_lap_;
  for (int number = racers_[0].gates; number <= std::min(racers_[0].gates + 2, last); ++number) {
    const bool is_next = number == racers_[0].gates + 1;
    const Gate::Kind kind = number % gates_a_lap_ == 0 ? Gate::Kind::Finish
                            : is_next                  ? Gate::Kind::Next
                                                       : Gate::Kind::Later;
    status.gates.push_back(gate_on(world, gate_at(world, number), kind));
  }
  if (!laps_.empty()) status.figures.push_back({"", std::ranges::min(laps_), "BEST LAP", Unit::Seconds});
  return status;
}

Result Race::result(const World& world, Outcome outcome) const {
  constexpr std::array<Figure, kLaps> kLapTimes{{{"lap_1_seconds", 0, "LAP 1", Unit::Seconds},
                                                 {"lap_2_seconds", 0, "LAP 2", Unit::Seconds},
                                                 {"lap_3_seconds", 0, "LAP 3", Unit::Seconds}}};
  Result result{.headline = outcome == Outcome::Won ? "RACE WON" : "RACE LOST",
                .figures = {{"place", static_cast<double>(place(world)), "PLACE", Unit::Place, kRacers},
                            {"laps", static_cast<double>(laps_.size())}}};
  for (size_t lap = 0; lap < laps_.size(); ++lap) result.figures.emplace_back(kLapTimes[lap]).value = laps_[lap];
  if (racers_[0].finished) result.score = result.figures.emplace_back(time_taken(world));
  return result;
}

}  // namespace bitumen::sim
