#include "runtime/sim/drag.hpp"

#include <algorithm>
#include <array>

#include "runtime/sim/drivers.hpp"

namespace bitumen::sim {
namespace {

constexpr float kLongestRun = 402;  // a quarter of a mile
constexpr float kShortestStrip = 50;
constexpr float kLaneOffset = 1.5F;
constexpr float kFinishHalfWidth = 12;
constexpr float kArchWidth = 8;
constexpr double kDragSeconds = 60;

constexpr int kTopGear = 5;
constexpr glm::vec2 kSweetRevs{0.78F, 0.93F};
constexpr float kIdealRevs = (kSweetRevs.x + kSweetRevs.y) / 2;
/// The opponent fluffs one shift.
constexpr std::array<float, kTopGear - 1> kOpponentsShifts = {kIdealRevs, 0.97F, kIdealRevs, kIdealRevs};

/// Holds one side of the strip, flat out through the line, and then stops.
class Dragster : public Driver {
 public:
  Dragster(const Pose& finish, float side, bool shifts) : finish_(finish), side_(side), shifts_(shifts) {}

  Controls drive(const World& /*world*/, const Car& car) override {
    constexpr float kLookAhead = 25;
    constexpr float kFlatOut = 1000;
    const float to_go = finish_.to_local(car.body.pose.position).z;
    Controls controls = head_for(car, finish_.to_world({side_, 0, to_go - kLookAhead}), to_go > 0 ? kFlatOut : 0);
    controls.boost = shifts_ && car.revs > kIdealRevs;
    return controls;
  }

 private:
  Pose finish_;
  float side_;
  bool shifts_;
};

Path strip_of(const Level& level) {
  const Asset::Node* start = level.find_node("DragStart");
  const Asset::Node* end = level.find_node("DragEnd");
  if (start == nullptr || end == nullptr) return {};
  const std::vector<double>& heights = start->marker.heights;
  if (heights.size() < 2) return {start->marker.position, end->marker.position};
  Path path;
  for (const double height : heights) {
    const double share = static_cast<double>(path.size()) / static_cast<double>(heights.size() - 1);
    path.push_back(mix(start->marker.position, end->marker.position, share));
    path.back().y = height;
  }
  return path;
}

}  // namespace

void Drag::Gearbox::run(Car& car) {
  constexpr float kSecondsToRedLine = 1.3F;
  constexpr float kSecondsPerGear = 0.35F;
  const float climb = kStep / (kSecondsToRedLine + kSecondsPerGear * static_cast<float>(gear));
  revs = std::min(gear == kTopGear ? kSweetRevs.x : 1, revs + climb * car.controls.throttle);
  car.revs = revs;
  car.gear = gear;
}

Drag::Shift Drag::Gearbox::shift(Car& car) {
  constexpr float kSurge = 2.5F;  // metres a second
  constexpr float kSpeedKept = 0.88F;
  constexpr float kRevsKept = 0.3F;
  const Shift timing = revs < kSweetRevs.x ? Shift::Short : revs > kSweetRevs.y ? Shift::Late : Shift::Perfect;
  if (timing == Shift::Perfect) {
    car.body.velocity += car.body.pose.forward() * kSurge;
    ++perfect_shifts;
  } else {
    car.body.velocity *= kSpeedKept;
  }
  ++gear;
  revs *= kRevsKept;
  return timing;
}

bool Drag::fits(const Level& level) {
  const Path strip = strip_of(level);
  return !strip.empty() && length(flat(strip.back() - strip.front())) > kShortestStrip;
}

void Drag::start(World& world) {
  constexpr float kStartLine = 3;
  constexpr float kRunShare = 0.85F;  // which leaves room to stop
  const Route strip(strip_of(world.level()), false);
  const Pose line = strip.pose_at(kStartLine);
  finish_ = facing(strip.at(std::min(kStartLine + kLongestRun, kRunShare * strip.length())), flat(line.forward()));
  const auto lane = [&](float side) { return Pose{line.to_world({side, 0, 0}), line.rotation}; };
  world.place(world.player().body.id, lane(-kLaneOffset));
  opponent_ = world
                  .add_car(*world.player().model, Role::Rival, lane(kLaneOffset),
                           std::make_unique<Dragster>(finish_, kLaneOffset, false))
                  .body.id;
  for (const BodyId id : {world.player().body.id, opponent_}) world.edit_car(id)->recovers = false;
}

Controls Drag::control(World& world, const Controls& controls) {
  constexpr std::array<std::string_view, 3> kVerdicts = {"SHORT SHIFT", "PERFECT SHIFT", "LATE SHIFT"};
  if (!std::exchange(shift_held_, controls.boost) && controls.boost && players_.gear < kTopGear) {
    announce(std::string(kVerdicts[static_cast<size_t>(players_.shift(world.edit_player()))]));
  }
  if (opponents_.gear < kTopGear && opponents_.revs > kOpponentsShifts[opponents_.gear - 1]) {
    opponents_.shift(*world.edit_car(opponent_));
  }
  return {.throttle = players_.revs < 1 ? controls.throttle : 0, .brake = controls.brake, .steer = controls.steer};
}

Outcome Drag::judge(World& world) {
  Car& player = world.edit_player();
  Car& opponent = *world.edit_car(opponent_);
  players_.run(player);
  opponents_.run(opponent);
  const bool on_strip = std::abs(finish_.to_local(player.body.pose.position).x) < kFinishHalfWidth;
  if (on_strip && to_go(player) <= 0 && to_go(player) < to_go(opponent)) return Outcome::Won;
  return to_go(opponent) <= 0 || player.wrecked || world.seconds() > kDragSeconds ? Outcome::Lost : Outcome::Playing;
}

std::unique_ptr<Driver> Drag::autopilot(const World& /*world*/) const {
  return std::make_unique<Dragster>(finish_, -kLaneOffset, true);
}

Status Drag::status(const World& world) const {
  return {.figures = {{"", to_go(world.player()), "TO GO", Unit::Metres}, time_taken(world)},
          .gauge = Gauge{"REVS", players_.revs, players_.gear < kTopGear ? kSweetRevs : glm::vec2(0)},
          .hint = "Space shifts up: catch the revs in the green",
          .target = finish_.position,
          .gates = {{Gate::Kind::Finish, finish_, kArchWidth}}};
}

Result Drag::result(const World& world, Outcome outcome) const {
  const bool won = outcome == Outcome::Won;
  return {.headline = won ? "FIRST ACROSS" : "BEATEN",
          .figures = {time_taken(world),
                      {"margin_m", to_go(*world.find_car(opponent_)) - to_go(world.player()), "MARGIN", Unit::Metres},
                      {"perfect_shifts", static_cast<double>(players_.perfect_shifts), "PERFECT SHIFTS", Unit::Count,
                       kTopGear - 1}},
          .score = winning_time(world, outcome)};
}

}  // namespace bitumen::sim
