#include "runtime/sim/road_rage.hpp"

#include "runtime/sim/drivers.hpp"
#include "runtime/sim/rivals.hpp"

namespace bitumen::sim {
namespace {

constexpr int kTargetTakedowns = 5;
constexpr double kRageSeconds = 120;
constexpr size_t kRivals = 3;
constexpr float kSpacing = 20;

/// Laps the loop, and boosts into any rival that is lined up ahead.
class Bully : public Driver {
 public:
  explicit Bully(const Course& loop) : lapper_(loop) {}

  Controls drive(const World& world, const Car& car) override {
    constexpr float kReach = 35;
    constexpr float kCone = 0.2F;
    constexpr float kRam = 20;
    constexpr float kLeastSpeed = 8;
    const Controls lapping = lapper_.drive(world, car);
    for (const Car& rival : world.cars()) {
      if (rival.role != Role::Rival || rival.wrecked || rival.body.ghost || car.body.speed() < kLeastSpeed) continue;
      const glm::vec3 local = car.body.pose.to_local(rival.body.pose.position);
      if (-local.z > kReach || std::abs(local.x) > -local.z * kCone) continue;
      Controls ramming = head_for(car, rival.body.pose.position, rival.body.speed() + kRam);
      ramming.boost = true;
      return ramming;
    }
    return lapping;
  }

 private:
  CourseDriver lapper_;
};

/// Keeps a rival within the player's reach, and sends a fresh one on ahead when it is wrecked or left behind.
void keep_in_play(World& world, Car& rival) {
  constexpr float kWaitingPace = 0.3F;
  constexpr float kWaitingLead = 60;
  constexpr float kLostAhead = 200;
  constexpr float kLostBehind = -40;
  constexpr float kReturnSpeed = 12;
  constexpr float kWreckShownSeconds = 1.8F;
  constexpr float kReturnLead = 90;
  const float lead = rival.race_metres - world.player().race_metres;
  rival.pace = glm::mix(1.0F, kWaitingPace, ramp(lead, -kWaitingLead, kWaitingLead));
  if (lead > kLostBehind && lead < kLostAhead && rival.wrecked_seconds < kWreckShownSeconds) return;
  const float metres = world.player().race_metres + kReturnLead;
  world.recover(rival.body.id, loop_of(world).route.pose_at(metres));
  rival.race_metres = metres;
  rival.body.velocity = rival.body.pose.forward() * kReturnSpeed;
}

}  // namespace

void RoadRage::start(World& world) {
  place_on_loop(world, world.player().body.id, 0);
  for (size_t i = 1; i <= kRivals; ++i) add_rival(world, i, kCruisingDaring, kSpacing * static_cast<float>(i));
}

Outcome RoadRage::judge(World& world) {
  for (const Event& event : world.events()) takedowns_ += event.kind == EventKind::Takedown ? 1 : 0;
  for (Car& car : world.edit_cars()) {
    if (car.role == Role::Rival) keep_in_play(world, car);
  }
  if (takedowns_ >= kTargetTakedowns) return Outcome::Won;
  return world.player().damage >= 1 || world.seconds() >= kRageSeconds ? Outcome::Lost : Outcome::Playing;
}

std::unique_ptr<Driver> RoadRage::autopilot(const World& world) const {
  return std::make_unique<Bully>(loop_of(world));
}

Status RoadRage::status(const World& world) const {
  return {.figures = {{"", static_cast<double>(takedowns_), "TAKEDOWNS", Unit::Count, kTargetTakedowns},
                      {"", kRageSeconds - world.seconds(), "TIME LEFT", Unit::Seconds}},
          .gauge = Gauge{"YOUR CAR", 1 - world.player().damage},
          .hint = "Ram rivals hard, or shove them into walls and traffic"};
}

Result RoadRage::result(const World& world, Outcome outcome) const {
  const bool won = outcome == Outcome::Won;
  return {
      .headline = won                          ? "ROAD CLEARED"
                  : world.player().damage >= 1 ? "WRITTEN OFF"
                                               : "TIME UP",
      .figures = {{"", static_cast<double>(takedowns_), "TAKEDOWNS", Unit::Count, kTargetTakedowns}, time_taken(world)},
      .score = winning_time(world, outcome)};
}

}  // namespace bitumen::sim
