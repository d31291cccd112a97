#include "runtime/sim/cruise.hpp"

#include "runtime/sim/drivers.hpp"

namespace bitumen::sim {

void Cruise::start(World& world) {
  constexpr int kRivals = 2;
  constexpr float kHeadStart = 45;
  constexpr float kPace = 0.8F;  // so that they can be caught
  constexpr float kDaring = 0.55F;
  constexpr size_t kModelStride = 7;
  const std::optional<Course>& course = world.level().race_course;
  if (!course) return;
  const float spacing = std::min(kHeadStart, course->route.length() / (kRivals + 1));
  for (int i = 1; i <= kRivals; ++i) {
    const Pose pose = course->route.pose_at(world.player().race_metres + spacing * static_cast<float>(i));
    world
        .add_car(world.fleet().pick(kModelStride * i), Role::Rival, pose,
                 std::make_unique<CourseDriver>(*course, kDaring))
        .pace = kPace;
  }
}

Outcome Cruise::judge(World& world) {
  constexpr float kOnRace = 6;
  const std::optional<Route>& race = world.level().race;
  const Car& player = world.player();
  if (!race) return Outcome::Playing;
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
  return Outcome::Playing;
}

std::unique_ptr<Driver> Cruise::autopilot(const World& /*world*/) const { return std::make_unique<Tourer>(); }

Result Cruise::result(const World& world, Outcome /*outcome*/) const {
  std::vector<Figure> figures{{"laps", static_cast<double>(laps_)}};
  if (const std::optional<Route>& race = world.level().race) figures.push_back({"lap_m", race->length()});
  if (best_lap_) figures.push_back({"best_lap_seconds", *best_lap_});
  return {.figures = figures};
}

}  // namespace bitumen::sim
