#include "runtime/sim/outrun.hpp"

#include <algorithm>

#include "runtime/sim/drivers.hpp"
#include "runtime/sim/rivals.hpp"

namespace bitumen::sim {
namespace {

constexpr float kDecidingGap = 250;

}  // namespace

void Outrun::challenge(World& world, BodyId rival) {
  const float lap = loop_of(world).route.length();
  rival_ = rival;
  lapped_metres_ = lap * std::round((world.player().race_metres - world.find_car(rival)->race_metres) / lap);
}

void Outrun::start(World& world) {
  constexpr float kStagger = 7;
  constexpr float kAside = 1.5F;
  place_on_loop(world, world.player().body.id, 0, -kAside);
  Car& rival = add_rival(world, 1, kCruisingDaring, kStagger, kAside);
  rival.pace = kCruisingPace;
  challenge(world, rival.body.id);
}

Controls Outrun::control(World& /*world*/, const Controls& controls) {
  forfeited_ = forfeited_ || controls.reset;
  return controls;
}

float Outrun::gap(const World& world) const {
  return distance(world.player().body.pose.position, world.find_car(rival_)->body.pose.position);
}

float Outrun::lead(const World& world) const {
  return world.player().race_metres - world.find_car(rival_)->race_metres - lapped_metres_;
}

Outcome Outrun::judge(World& world) {
  if (forfeited_) return Outcome::Lost;
  // On a loop too small to part the cars, a whole lap decides it.
  if (gap(world) < kDecidingGap && std::abs(lead(world)) < loop_of(world).route.length()) return Outcome::Playing;
  if (lead(world) <= 0) return Outcome::Lost;
  world.edit_player().boost.reward_takedown();
  return Outcome::Won;
}

std::unique_ptr<Driver> Outrun::autopilot(const World& world) const { return CourseDriver::racer(loop_of(world)); }

Status Outrun::status(const World& world) const {
  return {.figures = {{"", gap(world), lead(world) > 0 ? "AHEAD" : "BEHIND", Unit::Metres}},
          .gauge = Gauge{"OUTRUN", gap(world) / kDecidingGap},
          .hint = "Get 250 m clear, further round the loop. R forfeits",
          .target = lead(world) > 0 ? std::nullopt : std::optional(world.find_car(rival_)->body.pose.position)};
}

Result Outrun::result(const World& world, Outcome outcome) const {
  const bool won = outcome == Outcome::Won;
  return {.headline = won          ? "OUTRUN WON"
                      : forfeited_ ? "FORFEITED"
                                   : "OUTRUN LOST",
          .figures = {time_taken(world), {"gap_m", gap(world), "GAP", Unit::Metres}, {"lead_m", lead(world)}},
          .score = winning_time(world, outcome)};
}

}  // namespace bitumen::sim
