#include "runtime/sim/pursuit.hpp"

#include <algorithm>
#include <limits>

#include "runtime/sim/hunter.hpp"

namespace bitumen::sim {
namespace {

constexpr int kPoliceCars = 3;
constexpr float kPolicePace = 0.95F;
constexpr float kClearGap = 250;
constexpr float kEscapeSeconds = 6;
constexpr float kPinningGap = 9;
constexpr float kPinnedSpeed = 3;
constexpr float kBustSeconds = 4;

/// A free place on a lane, best some way behind the player and facing them.
std::optional<Pose> arrival_place(const World& world) {
  constexpr float kBehind = 70;
  constexpr float kSpacing = 10;
  constexpr float kFacingWorth = 40;  // metres
  const Pose& player = world.player().body.pose;
  const glm::vec3 ideal = player.to_world({0, 0, kBehind});
  std::optional<Pose> best;
  float least = std::numeric_limits<float>::max();
  for (const Route& lane : world.level().lane_routes) {
    for (int i = 1; kSpacing * static_cast<float>(i) < lane.length(); ++i) {
      const glm::vec3 place = lane.at(kSpacing * static_cast<float>(i));
      if (distance(place, ideal) - kFacingWorth > least) continue;
      const Pose pose = lane.pose_at(kSpacing * static_cast<float>(i));
      const float cost = distance(place, ideal) - kFacingWorth * dot(pose.forward(), unit(player.position - place));
      const auto crowds = [&](const Car& car) {
        return distance(car.body.pose.position, place) < (car.role == Role::Player ? kBehind / 2 : kSpacing);
      };
      if (cost >= least || std::ranges::any_of(world.cars(), crowds)) continue;
      least = cost;
      best = pose;
    }
  }
  return best;
}

const CarModel& police_model(const Fleet& fleet) {
  const CarModel* model = fleet.with_role(CarRole::Police);
  return model == nullptr ? fleet.pick(0) : *model;
}

float gap_to_police(const World& world) {
  float nearest = std::numeric_limits<float>::max();
  for (const Car& car : world.cars()) {
    if (car.role != Role::Police || car.wrecked) continue;
    nearest = std::min(nearest, distance(car.body.pose.position, world.player().body.pose.position));
  }
  return nearest;
}

}  // namespace

bool Pursuit::fits(const Level& level) {
  const Bounds& streets = level.lane_grid.extent();
  return !level.lane_routes.empty() && distance(streets.low, streets.high) > 2 * kClearGap;
}

void Pursuit::start(World& world) {
  const auto the_player = [](const World& now, const Car& /*hunter*/) { return quarry_of(now.player()); };
  for (int i = 0; i < kPoliceCars; ++i) {
    const std::optional<Pose> place = arrival_place(world);
    if (!place) break;
    world.add_car(police_model(world.fleet()), Role::Police, *place, std::make_unique<Hunter>(the_player, 0)).pace =
        kPolicePace;
  }
  nearest_ = gap_to_police(world);
}

Outcome Pursuit::judge(World& world) {
  const Body& player = world.player().body;
  for (Car& car : world.edit_cars()) {
    if (car.role == Role::Police) car.recovers = !car.wrecked;
  }
  nearest_ = gap_to_police(world);
  clear_seconds_ = nearest_ >= kClearGap ? clear_seconds_ + kStep : 0;
  // A shove from the police does not free a car, so the count runs down and is not wiped.
  const bool pinned = nearest_ < kPinningGap && player.speed() < kPinnedSpeed;
  pinned_seconds_ = std::max(0.0F, pinned_seconds_ + (pinned ? kStep : -2 * kStep));
  if (pinned_seconds_ >= kBustSeconds) return Outcome::Lost;
  return clear_seconds_ >= kEscapeSeconds ? Outcome::Won : Outcome::Playing;
}

std::unique_ptr<Driver> Pursuit::autopilot(const World& /*world*/) const { return std::make_unique<Tourer>(); }

Status Pursuit::status(const World& /*world*/) const {
  Status status{.gauge = Gauge{"GAP", nearest_ / kClearGap},
                .sign = "WANTED",
                .hint = "Stay 250 m clear of the police. Do not get pinned"};
  if (clear_seconds_ > 0) status.gauge = {"ESCAPING", clear_seconds_ / kEscapeSeconds};
  if (pinned_seconds_ > 0) status.gauge = {"PINNED", pinned_seconds_ / kBustSeconds};
  return status;
}

Result Pursuit::result(const World& world, Outcome outcome) const {
  const auto is_down = [](const Car& car) { return car.role == Role::Police && car.wrecked; };
  const auto down = static_cast<double>(std::ranges::count_if(world.cars(), is_down));
  const bool won = outcome == Outcome::Won;
  return {.headline = won ? "ESCAPED" : "BUSTED",
          .figures = {time_taken(world), {"police_wrecked", down, "POLICE WRECKED"}},
          .score = winning_time(world, outcome)};
}

}  // namespace bitumen::sim
