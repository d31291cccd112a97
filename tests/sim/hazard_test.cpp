#include <catch2/catch.hpp>
#include <cstdlib>

#include "runtime/sim/drivers.hpp"
#include "runtime/sim/handling.hpp"
#include "tests/sim/ground.hpp"

namespace {

thread_local size_t allocations = 0;

}  // namespace

[[gnu::noinline]] void* operator new(size_t bytes) {
  ++allocations;
  if (void* memory = std::malloc(bytes)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*bytes*/) noexcept { std::free(memory); }

namespace bitumen::sim {
namespace {

constexpr BodyId kStranger = 999;

/// Steers hard to whichever side the test says.
struct Puppet : Driver {
  explicit Puppet(const float& steer) : steer_(steer) {}
  Controls drive(const World& /*world*/, const Car& /*car*/) override { return {.steer = steer_}; }

 private:
  const float& steer_;
};

struct Minefield : Ground {
  [[nodiscard]] const Hazard& live_hazard() const { return *std::ranges::find_if(world->hazards(), &Hazard::live); }
  [[nodiscard]] long live_hazards() const { return std::ranges::count_if(world->hazards(), &Hazard::live); }
  [[nodiscard]] const Event& first(EventKind kind) const {
    const auto found = std::ranges::find(events, kind, &Event::kind);
    REQUIRE(found != events.end());
    return *found;
  }

  /// The player's rate of turn to the right in each step for which a hazard forces it.
  std::vector<float> forced_turns(float seconds) {
    std::vector<float> turns;
    bool forced = false;
    run(seconds, {}, [&] {
      if (forced) turns.push_back(-player().body.spin.y);
      forced = player().plight.spin_seconds > 0;
    });
    return turns;
  }
};

}  // namespace

TEST_CASE_METHOD(Minefield, "a hazard grows, lasts and fades by its formula") {
  start().lay(HazardKind::Oil, {50, 0, 0}, kNobody);
  Hazard hazard = live_hazard();
  CHECK(hazard.traits.radius == 2.6F);
  CHECK(hazard.traits.life == 14);
  CHECK(hazard.traits.fade == 1.5F);
  CHECK(hazard.traits.grow == 0.25F);
  for (const auto& [age, size] : {std::pair(0.0F, 0.35), {0.125F, 0.675}, {0.25F, 1}, {12.5F, 1}, {14.0F, 0.001}}) {
    hazard.age = age;
    CHECK(hazard.size() == Approx(size));
    CHECK(hazard.reach() == Approx(2.6 * size + 0.6));
  }
  run(13);
  CHECK(live_hazard().radius() == Approx(1.73).margin(0.005));
  run(0.95);
  CHECK(live_hazards() == 1);
  run(0.1);
  CHECK(live_hazards() == 0);
}

TEST_CASE_METHOD(Minefield, "a car meets a hazard only within its radius and 0.6 m, and on its storey") {
  const auto [aside, height, entries] = GENERATE(table<float, float, int>({{3.15, 0, 1}, {3.25, 0, 0}, {0, 6, 0}}));
  add_floor(Surface::Road, 6, -15, -5);
  start(5).lay(HazardKind::Smoke, {aside, height, -6}, kNobody);
  run(3);
  CHECK(count(EventKind::Entered) == entries);
}

TEST_CASE_METHOD(Minefield, "oil spins a car toward the slick's side, at its rate and for its time, with no grip") {
  const float side = GENERATE(-1.0F, 1.0F);
  const float north = GENERATE(-1.0F, 1.0F);
  start().place(player().body.id, facing({0, 0, 0}, {0, 0, -north}), 25);
  world->lay(HazardKind::Oil, {side * north, 0, -20 * north}, kNobody);
  const std::vector<float> turns = forced_turns(1.45);
  CHECK(going_on(player(), Surface::Road).grip == 0.08F);
  CHECK(going_on(player(), Surface::Grass).grip == Approx(0.6 * 0.08));
  CHECK(std::abs(position().x) < 1);
  CHECK(player().body.speed() > 21);
  CHECK(turns.size() + forced_turns(1).size() + 1 == 48);
  for (const float turn : turns) CHECK(turn == Approx(7 * side).epsilon(0.01));
  CHECK(going_on(player(), Surface::Road).grip == 1);
}

TEST_CASE_METHOD(Minefield, "a slick spins a car once, and the next slick spins it again") {
  start().lay(HazardKind::Oil, {0, 0, -1}, kNobody);
  run(2);
  world->place(player().body.id, northward(0, 20), 20);
  run(2);
  CHECK(count(EventKind::Entered) == 1);
  run(11);
  world->lay(HazardKind::Oil, position(), kNobody);
  run(1);
  CHECK(count(EventKind::Entered) == 2);
}

TEST_CASE_METHOD(Minefield, "a crater damages a car by how much it takes, and jolts it at 1.2 rad/s for 0.3 s") {
  const auto [toughness, damage] = GENERATE(table<double, double>({{0.5, 0.12}, {0, 0.15}, {1, 0.09}}));
  fleet = make_fleet({box_car({.id = "box", .toughness = toughness})});
  start(20).lay(HazardKind::Crater, {-1, 0, -20}, kNobody);
  const HazardTraits traits = live_hazard().traits;
  CHECK(std::tuple(traits.radius, traits.life, traits.fade, traits.spin, traits.damage) ==
        std::tuple(2.2F, 30, 2, 3, 12));
  const std::vector<float> turns = forced_turns(2);
  CHECK(turns.size() == 18);
  for (const float turn : turns) CHECK(turn == Approx(-0.4 * 3).epsilon(0.01));
  CHECK(player().damage == Approx(damage));
  CHECK(first(EventKind::Entered).damage == Approx(damage));
  world->place(player().body.id, northward(0, 0), 20);
  run(2);
  CHECK(player().damage == Approx(2 * damage));
}

TEST_CASE_METHOD(Minefield, "a driver is blind from entering smoke until 1.2 s after leaving it") {
  float steer = 0;
  const BodyId id = start().add_car(fleet.pick(0), Role::Rival, {}, std::make_unique<Puppet>(steer)).body.id;
  world->place(id, northward(30, 0), 10);
  world->lay(HazardKind::Smoke, {30, 0, -10}, kNobody);
  int steps_since_leaving = 0;
  bool sees_again = false;
  run(4, {}, [&] {
    const Car& car = *world->find_car(id);
    const float z = car.body.pose.position.z;
    sees_again = sees_again || car.controls.steer == 1;
    if (sees_again) return;
    if (z > -6.7) CHECK_FALSE(car.plight.blind());
    if (z < -6.9) steer = 1;
    if (z < -13.2) ++steps_since_leaving;
  });
  CHECK(sees_again);
  CHECK(steps_since_leaving == 72);
}

TEST_CASE_METHOD(Minefield, "a driver goes round a hazard that it can see") {
  start(25).lay(HazardKind::Oil, {0, 0, -120}, kNobody);
  const Course course = survey(level, Route({{0, 0, 0}, {0, 0, -900}}, false));
  CourseDriver driver(course);
  while (position().z > -150) run(kStep, driver.drive(*world, player()));
  CHECK(count(EventKind::Entered) == 0);
}

TEST_CASE_METHOD(Minefield, "the owner is immune for 1.5 s, and a car is while it is a ghost") {
  start();
  SECTION("the owner") {
    world->lay(HazardKind::Crater, position(), player().body.id);
    run(1.5F - 2 * kStep);
  }
  SECTION("a ghost") {
    world->lay(HazardKind::Crater, position(), kStranger);
    world->recover(player().body.id, level.spawn);
    run(2 - 2 * kStep);
  }
  CHECK(count(EventKind::Entered) == 0);
  run(3 * kStep);
  CHECK(count(EventKind::Entered) == 1);
}

TEST_CASE_METHOD(Minefield, "events carry a hazard's owner, who is credited with the wreck that follows") {
  add_wall(-45);
  const BodyId rival = start().add_car(fleet.pick(0), Role::Rival, northward(300, 0)).body.id;
  const bool player_owns = GENERATE(true, false);
  const BodyId owner = player_owns ? player().body.id : rival;
  const BodyId victim = player_owns ? rival : player().body.id;
  world->place(victim, northward(player_owns ? 300 : 0, 0), 35);
  world->lay(HazardKind::Oil, {player_owns ? 300 : 0, 0, -25}, owner);
  CHECK(world->events().back().kind == EventKind::Laid);
  CHECK(world->events().back().owner == owner);
  run(2);
  CHECK(std::tuple(first(EventKind::Entered).car, first(EventKind::Entered).owner) == std::tuple(victim, owner));
  CHECK(std::tuple(first(EventKind::Takedown).car, first(EventKind::Takedown).other) == std::tuple(owner, victim));
}

TEST_CASE_METHOD(Minefield, "a pool never grows or allocates, and keeps the level's own hazards") {
  battle = BattlePlan{.hazards = {{.kind = HazardKind::Smoke, .position = {70, 0, 0}}}};
  const auto allocations_in_run = [&](int clouds) {
    start(20);
    events.reserve(1000);
    const size_t before = allocations;
    for (int cloud = 0; cloud < clouds; ++cloud) world->lay(HazardKind::Smoke, {0, 0, -0.2 * cloud}, kStranger);
    run(3);
    return allocations - before;
  };
  const size_t with_none = allocations_in_run(0);
  CHECK(with_none > 0);
  CHECK(allocations_in_run(200) == with_none);
  CHECK(count(EventKind::Entered) == kHazardPool - 1);
  CHECK(live_hazards() == kHazardPool);
  run(20);
  CHECK(live_hazards() == 1);
  CHECK(live_hazard().pose.position.x == 70);
  CHECK(live_hazard().size() == 1);
}

TEST_CASE_METHOD(Minefield, "a level's hazard may be for battles only") {
  battle = BattlePlan{.hazards = {{.position = {70, 0, 0}}, {.position = {90, 0, 0}, .battle_only = true}}};
  start();
  CHECK(live_hazards() == 1);
  start(0, {.battle = true});
  CHECK(live_hazards() == 2);
}

}  // namespace bitumen::sim
