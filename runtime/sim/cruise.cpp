#include "runtime/sim/cruise.hpp"

#include <algorithm>

#include "runtime/sim/drivers.hpp"
#include "runtime/sim/outrun.hpp"
#include "runtime/sim/pursuit.hpp"
#include "runtime/sim/rivals.hpp"

namespace bitumen::sim {
namespace {

bool is_level_at_speed(const Car& player, const Car& other) {
  constexpr glm::vec3 kAlongside{7, 2, 3};
  constexpr float kLeastSpeed = 14;
  return other.role == Role::Rival && !other.wrecked && !player.wrecked &&
         all(lessThan(abs(player.body.pose.to_local(other.body.pose.position)), kAlongside)) &&
         std::min(player.forward_speed(), dot(other.body.velocity, player.body.pose.forward())) > kLeastSpeed;
}

}  // namespace

void Cruise::start(World& world) {
  constexpr size_t kRivals = 2;
  constexpr float kHeadStart = 45;
  policed_ = Pursuit::fits(world.level());
  if (!has_loop(world.level())) return;
  const float spacing = std::min(kHeadStart, loop_of(world).route.length() / (kRivals + 1));
  for (size_t i = 1; i <= kRivals; ++i) {
    add_rival(world, i, kCruisingDaring, world.player().race_metres + spacing * static_cast<float>(i)).pace =
        kCruisingPace;
  }
}

Controls Cruise::control(World& world, const Controls& controls) {
  return contest_ ? contest_->control(world, controls) : controls;
}

void Cruise::time_laps(const World& world) {
  constexpr float kOnRace = 6;
  const std::optional<Route>& race = world.level().race;
  const Car& player = world.player();
  if (!race) return;
  if (!joined_at_ && distance(race->at(player.race_metres), player.body.pose.position) < kOnRace) {
    joined_at_ = player.race_metres;
    lap_started_ = world.seconds();
  }
  if (joined_at_ && player.race_metres > *joined_at_ + race->length() * static_cast<float>(laps_ + 1)) {
    ++laps_;
    const double lap = world.seconds() - lap_started_;
    best_lap_ = std::min(lap, best_lap_.value_or(lap));
    lap_started_ = world.seconds();
  }
}

void Cruise::follow_heat(const World& world) {
  constexpr float kFullHeatDollars = 7'000;
  constexpr float kHeatPerSmash = 0.04F;
  constexpr float kCoolingSeconds = 45;
  const BodyId player = world.player().body.id;
  heat_ = std::max(0.0F, heat_ - kStep / kCoolingSeconds);
  for (const Event& event : world.events()) {
    if (event.other == player) heat_ += static_cast<float>(dollars_of(world, event)) / kFullHeatDollars;
    if (event.car == player && event.kind == EventKind::Smash) heat_ += kHeatPerSmash;
  }
}

void Cruise::begin_contest(World& world) {
  if (heat_ >= 1) {
    heat_ = 0;
    contest_ = std::make_unique<Pursuit>();
    contest_->start(world);
    ++pursuits_;
    announce("POLICE!");
    return;
  }
  const auto is_level = [&](const Car& car) { return is_level_at_speed(world.player(), car); };
  const std::span<const Car> cars = world.cars();
  const auto rival = std::ranges::find_if(cars, is_level);
  if (rival == cars.end() || world.seconds() < calm_until_) return;
  auto outrun = std::make_unique<Outrun>();
  outrun->challenge(world, rival->body.id);
  contest_ = std::move(outrun);
  ++outruns_;
  announce("OUTRUN!");
}

void Cruise::end_contest(World& world, Outcome outcome) {
  constexpr double kCalmSeconds = 8;
  announce(std::string(contest_->result(world, outcome).headline));
  contest_.reset();
  contests_won_ += outcome == Outcome::Won ? 1 : 0;
  calm_until_ = world.seconds() + kCalmSeconds;
  for (size_t i = world.cars().size(); i-- > 0;) {
    if (world.cars()[i].role == Role::Police) world.remove_car(world.cars()[i].body.id);
  }
}

Outcome Cruise::judge(World& world) {
  time_laps(world);
  if (!contest_) {
    if (policed_) follow_heat(world);
    begin_contest(world);
  } else if (const Outcome outcome = contest_->judge(world); outcome != Outcome::Playing) {
    end_contest(world, outcome);
  }
  return Outcome::Playing;
}

std::unique_ptr<Driver> Cruise::autopilot(const World& /*world*/) const { return std::make_unique<Tourer>(); }

Status Cruise::status(const World& world) const {
  if (contest_) return contest_->status(world);
  return heat_ > 0 ? Status{.gauge = Gauge{"HEAT", heat_}} : Status{};
}

Result Cruise::result(const World& world, Outcome /*outcome*/) const {
  std::vector<Figure> figures{{"laps", static_cast<double>(laps_)},
                              {"outruns", static_cast<double>(outruns_)},
                              {"pursuits", static_cast<double>(pursuits_)},
                              {"contests_won", static_cast<double>(contests_won_)}};
  if (const std::optional<Route>& race = world.level().race) figures.push_back({"lap_m", race->length()});
  if (best_lap_) figures.push_back({"best_lap_seconds", *best_lap_});
  return {.figures = figures};
}

}  // namespace bitumen::sim
