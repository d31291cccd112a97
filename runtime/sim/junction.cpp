#include "runtime/sim/junction.hpp"

#include <algorithm>

#include "runtime/sim/blast.hpp"
#include "runtime/sim/drivers.hpp"
#include "runtime/sim/random.hpp"

namespace bitumen::sim {
namespace {

constexpr float kAftertouchSeconds = 2.5F;
constexpr float kAftertouchPush = 10;  // m/s², which is more than a wreck's friction

bool is_hit(const Car& car) { return car.role == Role::Traffic && car.body.disturbed; }

}  // namespace

/// Plays as people do, some well and some badly.
class Junction::Pilot : public Driver {
 public:
  Pilot(const Junction& rules, Random random)
      : rules_(rules),
        speed_(static_cast<float>(rules.event_.launch.speed) * random.between(0.75F, 1.35F)),
        offset_(random.between(-2, 2)),
        skill_(random.between(-0.3F, 1.3F)),
        fuse_seconds_(random.between(0.2F, 3.5F)) {}

  Controls drive(const World& world, const Car& car) override {
    if (!rules_.crashed_at_) return approach(car);
    const glm::vec3 push = conjugate(rules_.heading_.rotation) * way_to_fresh_car(world) * skill_;
    return {.throttle = ramp(-push.z, 0, 1),
            .brake = ramp(push.z, 0, 1),
            .steer = push.x,
            .boost = world.seconds() > *rules_.crashed_at_ + fuse_seconds_};
  }

 private:
  [[nodiscard]] Controls approach(const Car& car) const {
    constexpr float kLookAheadSeconds = 0.45F;
    constexpr float kSwerveMetres = 30;
    constexpr float kBoostMargin = 3;
    const Route& launch = rules_.launch_;
    const float ahead = car.odometer + std::max(1.0F, car.body.speed()) * kLookAheadSeconds;
    const float offset = offset_ * ramp(ahead, launch.length() - kSwerveMetres, launch.length());
    Controls controls = head_for(car, launch.pose_at(ahead).to_world({offset, 0, 0}), speed_);
    controls.boost = controls.throttle > 0 && speed_ > car.body.speed() + kBoostMargin;
    return controls;
  }

  static glm::vec3 way_to_fresh_car(const World& world) {
    const glm::vec3 here = world.player().body.pose.position;
    const Car& nearest = *std::ranges::min_element(world.cars(), {}, [&](const Car& car) {
      return std::pair(car.role != Role::Traffic || is_hit(car), car.body.gap_to(here));
    });
    return unit(flat(nearest.body.pose.position - here));
  }

  const Junction& rules_;
  float speed_;
  float offset_;  ///< metres to the right of the launch, at its end
  float skill_;   ///< how hard it pushes the wreck toward a fresh car
  float fuse_seconds_;
};

Junction::Junction(const CrashEvent& event) : event_(event), launch_(event.launch.path, false) {}

void Junction::prepare(WorldSettings& settings) const {
  pilot_seed_ = std::exchange(settings, {.traffic = 0, .props = false}).seed;
}

void Junction::start(World& world) {
  if (event_.fleet.empty() || event_.fleet == world.fleet().digest) medals_ = event_.medals;
  world.place(world.player().body.id, launch_.pose_at(0), static_cast<float>(event_.launch.speed));
  world.edit_player().recovers = false;
  convoys_ = Convoys(event_, world.fleet());
  convoys_.move(world);
}

Controls Junction::control(World& world, const Controls& controls) {
  constexpr float kLingerSeconds = 0.5F;
  const bool pressed = !std::exchange(space_down_, controls.boost) && controls.boost;
  if (!crashed_at_) {
    Controls driving = controls;
    driving.reset = false;
    return driving;
  }
  if (pressed && blast_ == Blast::Ready) blast_ = Blast::Lit;
  const glm::vec3 arrows(controls.steer, 0, controls.brake - controls.throttle);
  if (aftertouch_ > 0 && length(arrows) > 0) {
    const glm::vec3 push = heading_.rotation * arrows / std::max(1.0F, length(arrows));
    world.edit_player().body.velocity += push * (kAftertouchPush * kStep);
    world.slow_motion(kLingerSeconds);
    aftertouch_ = std::max(0.0F, aftertouch_ - kStep / kAftertouchSeconds);
  }
  return {};
}

void Junction::watch_for_crash(World& world) {
  Car& player = world.edit_player();
  const bool hit_building = std::ranges::count(world.events(), EventKind::Break, &Event::kind) > 0;
  if (!player.wrecked && !hit_building && std::ranges::none_of(world.cars(), is_hit)) {
    heading_ = facing(glm::vec3(0), flat(player.body.pose.forward()));
    return;
  }
  player.wrecked = true;
  crashed_at_ = scored_at_ = world.seconds();
  world.slow_motion(kSlowMotionSeconds);
}

Outcome Junction::judge(World& world) {
  constexpr double kWorthWaitingFor = 100;  // dollars
  convoys_.move(world);
  if (!crashed_at_) watch_for_crash(world);
  if (blast_ == Blast::Lit) {
    set_off_blast(world, world.player().body.middle(), world.player().body.id);
    world.slow_motion(kSlowMotionSeconds);
    blast_ = Blast::Spent;
    scored_at_ = world.seconds();
    announce("KABOOM!");
  }
  for (const Event& event : world.events()) {
    const double dollars = dollars_of(world, event);
    dollars_ += dollars;
    if (dollars > kWorthWaitingFor) scored_at_ = world.seconds();
  }
  if (!is_over(world.seconds())) return Outcome::Playing;
  // Nothing scripts the convoys from now on, so they roll to a stop.
  for (Car& car : world.edit_cars()) car.body.held &= car.body.speed() == 0;
  if (!medals_) return Outcome::Undecided;
  return medal() != Medal::None ? Outcome::Won : Outcome::Lost;
}

bool Junction::is_over(double now) const {
  constexpr double kLateSeconds = 6;
  constexpr double kLatestArrival = 60;
  constexpr double kLongestCrash = 8;
  constexpr double kQuietSeconds = 1.5;
  constexpr double kQuietWithBlastLeft = 4;
  if (!crashed_at_) return now > std::min(event_.arrival, kLatestArrival) + kLateSeconds;
  return now > *crashed_at_ + kLongestCrash ||
         now > scored_at_ + (blast_ == Blast::Ready ? kQuietWithBlastLeft : kQuietSeconds);
}

Figure Junction::tally() const { return {"dollars", std::round(dollars_), "DAMAGE", Unit::Dollars}; }

Medal Junction::medal() const {
  const double dollars = tally().value;
  if (!medals_ || dollars < medals_->bronze) return Medal::None;
  if (dollars < medals_->silver) return Medal::Bronze;
  return dollars < medals_->gold ? Medal::Silver : Medal::Gold;
}

std::unique_ptr<Driver> Junction::autopilot(const World& /*world*/) const {
  return std::make_unique<Pilot>(*this, Random(pilot_seed_));
}

Status Junction::status(const World& /*world*/) const {
  Status status{.figures = {tally()}};
  if (!medals_) status.sign = "PRACTICE";
  if (medals_ && medal() != Medal::Gold) {
    const std::array<std::pair<std::string_view, double>, 3> targets{
        {{"BRONZE", medals_->bronze}, {"SILVER", medals_->silver}, {"GOLD", medals_->gold}}};
    const auto& [label, dollars] = targets[static_cast<size_t>(medal())];
    status.figures.push_back({"", dollars, label, Unit::Dollars});
  }
  if (!crashed_at_) {
    status.target = event_.centre;
    return status;
  }
  status.gauge = Gauge{"AFTERTOUCH", aftertouch_};
  status.hint = blast_ == Blast::Ready ? "Arrows steer the wreck. Space sets off the blast" : "Arrows steer the wreck";
  return status;
}

Result Junction::result(const World& world, Outcome outcome) const {
  const auto cars_hit = static_cast<double>(std::ranges::count_if(world.cars(), is_hit));
  Result result{.figures = {tally(), {"cars_hit", cars_hit, "CARS HIT"}}, .score = tally(), .medal = medal()};
  if (outcome == Outcome::Lost) result.headline = cars_hit == 0 ? "MISSED" : "NO MEDAL";
  if (!medals_) {
    result.headline = "PRACTICE";
    result.footnote = event_.medals ? "Its medals were set with other cars. Run: bitumen tune"
                                    : "It has no medals yet. Run: bitumen tune";
    result.figures.push_back({"practice", 1});
  } else {
    result.figures.push_back({"bronze", static_cast<double>(medals_->bronze), "BRONZE", Unit::Dollars});
    result.figures.push_back({"silver", static_cast<double>(medals_->silver), "SILVER", Unit::Dollars});
    result.figures.push_back({"gold", static_cast<double>(medals_->gold), "GOLD", Unit::Dollars});
  }
  return result;
}

}  // namespace bitumen::sim
