#include "runtime/sim/rampage.hpp"

#include <algorithm>
#include <limits>

#include "runtime/sim/hunter.hpp"

namespace bitumen::sim {
namespace {

constexpr double kRampageSeconds = 60;
constexpr double kTargetDollars = 20'000;

/// The nearest car that is still whole, and best one that lies ahead with a run up to it.
Quarry next_victim(const World& world, const Car& player) {
  constexpr float kRunUp = 20;
  const Pose& pose = player.body.pose;
  Quarry best{pose.to_world({0, 0, -kRunUp})};
  float least = std::numeric_limits<float>::max();
  const auto consider = [&](const Quarry& quarry) {
    const glm::vec3 way = quarry.position - pose.position;
    const float cost = length(way) + kRunUp * 2 * (1 - dot(unit(way), pose.forward()));
    if (cost >= least) return;
    least = cost;
    best = quarry;
  };
  for (const Car& car : world.cars().subspan(1)) {
    if (!car.body.disturbed) consider(quarry_of(car));
  }
  const std::vector<Prop>& props = world.level().props;
  for (size_t i = 0; i < props.size(); ++i) {
    if (props[i].kind == PropKind::ParkedCar && world.prop_in_place(i)) consider({seated(props[i].pose).position});
  }
  return best;
}

/// Rams whatever is next, and resets when it is wedged among its victims.
class Wrecker : public Driver {
 public:
  Controls drive(const World& world, const Car& car) override {
    constexpr float kHeadway = 10;
    constexpr double kPatienceSeconds = 3;
    const bool wedged = world.seconds() > since_ + kPatienceSeconds;
    if (wedged || distance(car.body.pose.position, mark_) > kHeadway) {
      mark_ = car.body.pose.position;
      since_ = world.seconds();
    }
    return wedged ? Controls{.reset = true} : hunter_.drive(world, car);
  }

 private:
  static constexpr float kRam = 30;

  Hunter hunter_{next_victim, kRam};
  glm::vec3 mark_{0};
  double since_ = 0;  ///< when it was there
};

}  // namespace

bool Rampage::fits(const Level& level) {
  return std::ranges::count(level.props, PropKind::ParkedCar, &Prop::kind) > 0 ||
         std::ranges::count(level.lanes.lanes, LaneUse::Street, &Lane::use) > 0;
}

Outcome Rampage::judge(World& world) {
  const double before = dollars_;
  for (const Event& event : world.events()) dollars_ += dollars_of(world, event);
  if (before < kTargetDollars && dollars_ >= kTargetDollars) announce("TARGET REACHED");
  if (world.seconds() < kRampageSeconds) return Outcome::Playing;
  return dollars_ >= kTargetDollars ? Outcome::Won : Outcome::Lost;
}

std::unique_ptr<Driver> Rampage::autopilot(const World& /*world*/) const { return std::make_unique<Wrecker>(); }

Status Rampage::status(const World& world) const {
  return {.figures = {{"", dollars_, "DAMAGE", Unit::Dollars},
                      {"", kTargetDollars, "TARGET", Unit::Dollars},
                      {"", kRampageSeconds - world.seconds(), "TIME LEFT", Unit::Seconds}},
          .hint = "Hit traffic and parked cars, as hard as you can"};
}

Result Rampage::result(const World& /*world*/, Outcome outcome) const {
  const Figure damage{"dollars", std::round(dollars_), "DAMAGE", Unit::Dollars};
  return {.headline = outcome == Outcome::Won ? "TARGET BEATEN" : "TIME UP",
          .figures = {damage, {"target_dollars", kTargetDollars, "TARGET", Unit::Dollars}},
          .score = damage};
}

}  // namespace bitumen::sim
