#include "runtime/sim/derby.hpp"

#include <algorithm>

namespace bitumen::sim {
namespace {

constexpr size_t kEntrants = 6;
constexpr double kBountyDollars = 1000;
constexpr float kForfeitSeconds = 8;
/// The ring's radius, for each metre from its middle to a starting place.
constexpr float kRingReach = 1.25F;

}  // namespace

bool Derby::fits(const Level& level) {
  const Asset::Node* ring = level.find_node("DerbyRing");
  return ring != nullptr && ring->children.size() >= kEntrants;
}

/// Each car hunts the one a certain count along from it, so that each is hunted by one. The count changes in time.
Quarry Derby::quarry(const World& world, const Car& car) const {
  constexpr double kGrudgeSeconds = 7;
  constexpr float kStoppingSeconds = 0.7F;
  const size_t count = running_.size();
  const size_t own = std::ranges::find(running_, car.body.id, &Entrant::id) - running_.begin();
  if (count < 2 || own == count) return {centre_};
  if (running_[own].outside_seconds > 0) return {running_[own].way_in};
  const size_t along = 1 + (1 + static_cast<size_t>(world.seconds() / kGrudgeSeconds)) % (count - 1);
  const Entrant& victim = running_[(own + along) % count];
  const bool leaving = distance(car.body.pose.position + car.body.velocity * kStoppingSeconds, centre_) > radius_;
  return leaving || victim.outside_seconds > 0 ? Quarry{centre_} : quarry_of(*world.find_car(victim.id));
}

std::unique_ptr<Driver> Derby::make_driver(float ram) const {
  return std::make_unique<Hunter>([this](const World& world, const Car& car) { return quarry(world, car); }, ram);
}

void Derby::start(World& world) {
  constexpr float kRam = 8;
  const Level& level = world.level();
  std::vector<Pose> places;
  for (const size_t child : level.find_node("DerbyRing")->children) {
    const Marker& marker = level.asset.nodes[child].marker;
    places.push_back(facing(marker.position, marker.forward));
    centre_ += places.back().position;
  }
  centre_ /= static_cast<float>(places.size());
  for (const Pose& place : places) radius_ = std::max(radius_, kRingReach * distance(place.position, centre_));
  centre_ = seated({centre_}).position;

  world.place(world.player().body.id, places[0]);
  running_.push_back({world.player().body.id});
  for (size_t i = 1; i < kEntrants; ++i) {
    const Pose& place = places[i * places.size() / kEntrants];
    running_.push_back({world.add_car(world.fleet().pick(i), Role::Rival, place, make_driver(kRam)).body.id});
  }
  for (const Entrant& entrant : running_) {
    Car& car = *world.edit_car(entrant.id);
    car.recovers = false;
    car.brawls = true;
  }
}

Outcome Derby::judge(World& world) {
  constexpr float kInsideGate = 0.1F;
  for (Entrant& entrant : running_) {
    Car& car = *world.edit_car(entrant.id);
    const bool outside = length(flat(car.body.pose.position - centre_)) > radius_;
    entrant.outside_seconds = outside ? entrant.outside_seconds + kStep : 0;
    if (!outside) entrant.way_in = mix(car.body.pose.position, centre_, kInsideGate);
    car.wrecked = car.wrecked || entrant.outside_seconds >= kForfeitSeconds;
  }
  if (world.player().wrecked) return Outcome::Lost;
  const auto is_out = [&](const Entrant& entrant) { return world.find_car(entrant.id)->wrecked; };
  if (const size_t out = std::erase_if(running_, is_out); out > 0) {
    bounty_ += kBountyDollars * static_cast<double>(out);
    announce("ONE DOWN");
  }
  return running_.size() == 1 ? Outcome::Won : Outcome::Playing;
}

std::unique_ptr<Driver> Derby::autopilot(const World& /*world*/) const {
  constexpr float kRam = 12;
  return make_driver(kRam);
}

Status Derby::status(const World& world) const {
  Status status{.figures = {{"", static_cast<double>(running_.size()), "RUNNING", Unit::Count, kEntrants},
                            {"", bounty_, "BOUNTY", Unit::Dollars}},
                .gauge = Gauge{"YOUR CAR", 1 - world.player().damage},
                .hint = "Hit with your nose, which takes the least harm. Stay in the ring"};
  if (const float outside = running_[0].outside_seconds; outside > 0) {
    status.gauge = {"TIME LEFT", 1 - outside / kForfeitSeconds};
    status.sign = "OUT OF THE RING";
    status.target = running_[0].way_in;
  }
  return status;
}

Result Derby::result(const World& world, Outcome outcome) const {
  const bool won = outcome == Outcome::Won;
  return {.headline = won                                              ? "LAST ONE RUNNING"
                      : running_[0].outside_seconds >= kForfeitSeconds ? "FORFEITED"
                                                                       : "WRECKED",
          .figures = {{"place", static_cast<double>(running_.size()), "PLACE", Unit::Place, kEntrants},
                      {"bounty_dollars", bounty_, "BOUNTY", Unit::Dollars},
                      time_taken(world)},
          .score = winning_time(world, outcome)};
}

}  // namespace bitumen::sim
