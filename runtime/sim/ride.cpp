#include "runtime/sim/ride.hpp"

#include <algorithm>
#include <numbers>
#include <stdexcept>

namespace bitumen::sim {
namespace {

using tracks::Cue;
using tracks::Motion;

static_assert(kStep == static_cast<float>(tracks::kCartStep) && kGravity == tracks::kCartGravity);

/// Metres from a coin to the middle of the cart, sideways and in height, within which it is taken.
constexpr double kCoinReach = 1.4;
/// For which the fireworks have the screen, before the tally.
constexpr float kFinaleSeconds = 2.5F;

/// Steers for the next coin that is still there.
class CoinHunter : public Driver {
 public:
  explicit CoinHunter(const Ride& ride) : ride_(ride) {}

  Controls drive(const World& /*world*/, const Car& /*car*/) override {
    constexpr double kFullSteerMiss = 1;  // metres
    const Motion& motion = ride_.cart().motion();
    const double metres = motion.metres - ride_.line().lap_start(motion.metres);
    const std::vector<tracks::Coin>& coins = ride_.plan().coins;
    size_t next = 0;
    while (next < coins.size() && (ride_.taken()[next] || coins[next].metres < metres)) ++next;
    const double aside = next < coins.size() ? coins[next].aside : 0;
    return {.steer = static_cast<float>(std::clamp((aside - motion.aside) / kFullSteerMiss, -1.0, 1.0))};
  }

 private:
  const Ride& ride_;
};

Medal medal_for(int coins, int total) {
  constexpr int kSilverPercent = 80;
  constexpr int kBronzePercent = 50;
  if (total == 0 || 100 * coins < kBronzePercent * total) return Medal::None;
  if (coins == total) return Medal::Gold;
  return 100 * coins >= kSilverPercent * total ? Medal::Silver : Medal::Bronze;
}

}  // namespace

void Ride::start(World& world) {
  const std::optional<tracks::Ride>& plan = world.level().ride;
  if (!plan) throw std::logic_error("the level has no ride");
  plan_ = &*plan;
  line_ = std::make_unique<tracks::Line>(plan_->circuit);
  taken_.resize(plan_->coins.size());
  board();
  Car& car = world.edit_player();
  car.recovers = false;
  carry(car);
  car.body.last_pose = car.body.pose;
  car.body.velocity = glm::vec3(0);
}

void Ride::board() { cart_ = std::make_unique<tracks::Cart>(*line_, plan_->waypoints, plan_->setting.pace); }

Controls Ride::control(World& /*world*/, const Controls& controls) {
  steer_ = std::isnan(controls.steer) ? 0 : std::clamp(controls.steer, -1.0F, 1.0F);
  return {};
}

Outcome Ride::judge(World& world) {
  cart_->step(steer_);
  if (cart_->motion().phase == tracks::Phase::Fallen) {
    board();
    world.recover(world.player().body.id, world.level().spawn);
  }
  call_laps();
  take_coins();
  carry(world.edit_player());
  if (!cart_->moving()) parked_seconds_ += kStep;
  return parked_seconds_ > kFinaleSeconds ? Outcome::Won : Outcome::Playing;
}

void Ride::call_laps() {
  for (const tracks::Waypoint& waypoint : cart_->passed()) {
    if (waypoint.cue != Cue::End) continue;
    announce(waypoint.live ? "FINISH!" : waypoint.lap + 1 == plan_->setting.laps ? "FINAL LAP" : "NEXT LAP");
  }
}

void Ride::take_coins() {
  const Motion& motion = cart_->motion();
  if (motion.height - line_->at(motion.metres).position.y > kCoinReach) return;
  const double metres = motion.metres - line_->lap_start(motion.metres);
  for (size_t index = 0; index < taken_.size(); ++index) {
    const tracks::Coin& coin = plan_->coins[index];
    if (std::abs(coin.metres - metres) < tracks::kCartHalfLength && std::abs(coin.aside - motion.aside) < kCoinReach) {
      taken_[index] = true;
    }
  }
}

/// Puts the car where the cart is. Its pitch, twirl and flame are only for show.
void Ride::carry(Car& car) {
  constexpr float kPi = std::numbers::pi_v<float>;
  constexpr float kTwirlRate = kPi / 0.75F;  // so that it ends as a hop does
  constexpr float kFlightLag = 0.3F;         // seconds
  constexpr float kBedLag = 0.04F;
  constexpr float kFlameSeconds = 1.2F;
  constexpr double kNoseIntoSlide = 0.015;  // radians for each metre a second
  const Motion& motion = cart_->motion();
  const tracks::Spot spot = line_->at(motion.metres);
  const double grade = motion.airborne ? motion.climb / motion.speed : spot.grade;
  pitch_ += (static_cast<float>(std::atan(grade)) - pitch_) * kStep / (motion.airborne ? kFlightLag : kBedLag);
  twirl_ += std::clamp((motion.backwards ? kPi : 0) - twirl_, -kTwirlRate * kStep, kTwirlRate * kStep);
  const auto turn = [](double angle, glm::vec3 axis) { return glm::angleAxis(static_cast<float>(angle), axis); };
  car.body.pose = seated({spot.offset(motion.aside) + glm::dvec3(0, motion.height - spot.position.y, 0),
                          turn(-spot.bearing, kUp) * turn(pitch_, {1, 0, 0}) * turn(-spot.roll, {0, 0, 1}) *
                              turn(twirl_ - kNoseIntoSlide * motion.slide, kUp)});
  car.body.velocity = (motion.airborne ? spot.ahead() + glm::dvec3(0, grade, 0) : spot.forward()) * motion.speed;
  car.body.held = true;
  const bool boosted = std::ranges::count(cart_->passed(), Cue::Boost, &tracks::Waypoint::cue) > 0;
  flame_seconds_ = boosted ? kFlameSeconds : flame_seconds_ - kStep;
  car.boost.burning = flame_seconds_ > 0;
  car.revs = static_cast<float>(std::min(1.0, motion.speed / (2 * tracks::cruise_speed(plan_->setting.pace))));
}

int Ride::coins() const { return static_cast<int>(std::ranges::count(taken_, true)); }

std::unique_ptr<Driver> Ride::autopilot(const World& /*world*/) const { return std::make_unique<CoinHunter>(*this); }

Status Ride::status(const World& /*world*/) const {
  const int lap = plan_->waypoints[cart_->motion().next - 1].lap;
  Status status{.figures = {{"", static_cast<double>(lap), "LAP", Unit::Count, plan_->setting.laps}}};
  if (taken_.empty()) return status;
  status.figures.push_back({"", static_cast<double>(coins()), "COINS", Unit::Count, static_cast<int>(taken_.size())});
  status.hint = "Steer left and right for the coins";
  return status;
}

Result Ride::result(const World& /*world*/, Outcome outcome) const {
  const auto total = static_cast<int>(taken_.size());
  const auto passed = std::span(plan_->waypoints).first(cart_->motion().next);
  const auto count = [&](Cue cue) {
    return static_cast<double>(std::ranges::count(passed, cue, &tracks::Waypoint::cue));
  };
  const Figure tally{"coins", static_cast<double>(coins()), total > 0 ? "COINS" : "", Unit::Count, total};
  Result result{.headline = total > 0 && coins() == total ? "EVERY COIN!" : "WHAT A RIDE",
                .figures = {tally,
                            {"coins_total", static_cast<double>(total)},
                            {"laps", count(Cue::End), "LAPS"},
                            {"jumps", count(Cue::Jump), "JUMPS"},
                            {"spins", count(Cue::Spin), "SPINS"}}};
  if (outcome != Outcome::Won || total == 0) return result;
  result.score = tally;
  result.medal = medal_for(coins(), total);
  return result;
}

}  // namespace bitumen::sim
