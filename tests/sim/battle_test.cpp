#include <nlohmann/json.hpp>
#include <set>

#include "tests/sim/venue.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::sim {
namespace {

using Catch::Contains;
using nlohmann::json;

struct Arena : Venue {
  BodyId add_rival_at(float x, float z) { return world->add_car(fleet.pick(0), Role::Rival, northward(x, z)).body.id; }
  [[nodiscard]] long live(HazardKind kind) const {
    return std::ranges::count_if(world->hazards(), [&](const Hazard& one) { return one.live() && one.kind == kind; });
  }
};

const std::string kYard = R"([layout]
origin = [153.3, -27.27]
size = [200, 200]
paving = [[-80, -80], [80, 80]]
aisles = [{ name = "Ring", width = 10, corner = 20, points = [[-80, -80], [80, -80], [80, 80], [-80, 80], [-80, -80]] }]
)";

}  // namespace

TEST_CASE_METHOD(Arena, "fuel burns by the metre, and only in a battle") {
  start();
  run(10, kFlatOut);
  CHECK(player().kit.fuel == 1);
  start(0, kBattle);
  run(5);
  CHECK(player().kit.fuel == Approx(1).margin(0.001));
  run(10, kFlatOut);
  CHECK(1 - player().kit.fuel == Approx(player().odometer / 1500).epsilon(0.001));
  const auto [fuel, metres] = std::pair(player().kit.fuel, player().odometer);
  run(1, {.boost = true});
  CHECK(fuel - player().kit.fuel == Approx(2 * (player().odometer - metres) / 1500).epsilon(0.001));
}

TEST_CASE_METHOD(Arena, "an empty tank cuts the throttle until a can refills it") {
  battle = BattlePlan{.cans = {{0, 0, -60}}};
  start(20, kBattle);
  player().kit.fuel = 1e-5F;
  run(2, {.throttle = 1, .boost = true});
  CHECK(count(EventKind::RanDry) == 1);
  CHECK(player().forward_speed() == Approx(17).margin(0.5));
  SECTION("by a can") {
    run(2, kFlatOut);
    CHECK(player().kit.fuel > 0.98);
    CHECK(player().forward_speed() > 20);
  }
  SECTION("or the car has crawled for 2 s") {
    run(2.4, {.brake = 1});
    CHECK(player().kit.fuel == 0);
    CHECK(player().forward_speed() > -0.1);
    run(0.4);
    CHECK(player().kit.fuel == Approx(0.3).margin(0.001));
  }
  CHECK(count(EventKind::Refuelled) == 1);
}

TEST_CASE_METHOD(Arena, "a car holds one item, and a box comes back after 3 s") {
  battle = BattlePlan{.items = {Item::Smoke}, .pickups = {{0, 0, -2}, {0, 0, -20}}};
  start(20, kBattle);
  run(2.95);
  CHECK(player().kit.item == Item::Smoke);
  CHECK(count(EventKind::PickedUp) == 1);
  CHECK(world->pickups()[0].away_seconds > 0);
  run(0.1);
  CHECK(world->pickups()[0].away_seconds == 0);
}

TEST_CASE_METHOD(Arena, "oil and smoke are dropped behind, one for each press") {
  start(20, kBattle);
  use(Item::Oil);
  CHECK_FALSE(player().kit.item);
  use(Item::Smoke);
  CHECK(live(HazardKind::Smoke) == 0);
  run(kStep);
  use(Item::Smoke);
  run(2);
  CHECK(live(HazardKind::Oil) + live(HazardKind::Smoke) == 2);
  CHECK(world->hazards()[0].pose.position.z == Approx(4.15).margin(0.05));
  CHECK(count(EventKind::Entered) == 0);
}

TEST_CASE_METHOD(Arena, "a boost item burns for 2 s and spares the meter") {
  start(20, kBattle);
  const float charge = player().boost.charge;
  use(Item::Boost);
  int steps = 1;
  run(3, {}, [&] { steps += player().boost.burning ? 1 : 0; });
  CHECK(steps == 120);
  CHECK(player().forward_speed() > 40);
  CHECK(player().boost.charge == charge);
}

TEST_CASE_METHOD(Arena, "a bomb takes down the car that it lands by, throws the next, and leaves a crater") {
  start(0, kBattle);
  const BodyId near = add_rival_at(2, -22);
  const BodyId far = add_rival_at(-10, -22);
  use(Item::Bomb);
  run(1.5);
  CHECK(world->missiles().empty());
  CHECK(count(EventKind::Blast) == 1);
  CHECK(live(HazardKind::Crater) == 1);
  CHECK(world->find_car(near)->wrecked);
  CHECK_FALSE(world->find_car(far)->wrecked);
  CHECK(world->find_car(far)->body.pose.position.x < -11);
  const auto takedown = std::ranges::find(events, EventKind::Takedown, &Event::kind);
  REQUIRE(takedown != events.end());
  CHECK(std::tuple(takedown->car, takedown->other) == std::tuple(player().body.id, near));
  CHECK(player().damage == 0);
}

TEST_CASE_METHOD(Arena, "a boomerang returns, for one more throw") {
  const bool walled = GENERATE(false, true);
  if (walled) add_wall(-30);
  start(walled ? 0 : 30, kBattle);
  const bool hits = GENERATE(false, true);
  const BodyId rival = add_rival_at(hits ? 4 : 200, -22);
  use(Item::Boomerang);
  float farthest = 0;
  float last = 0;
  run(4, {}, [&] {
    if (!world->missiles().empty())
      farthest = std::max(farthest, last = distance(world->missiles()[0].position, position()));
  });
  CHECK(world->missiles().empty());
  CHECK(farthest > 10);
  CHECK(last < 5.5);
  CHECK(count(EventKind::Struck) == (hits ? 1 : 0));
  CHECK(world->find_car(rival)->damage == Approx(hits ? 0.1 : 0));
  CHECK(player().kit.item == Item::Boomerang);
  use(Item::Boomerang);
  run(4);
  CHECK(world->missiles().empty());
  CHECK_FALSE(player().kit.item);
}

TEST_CASE_METHOD(Arena, "the autopilot wins a battle in which everyone uses items and fuel") {
  add_battle();
  start();
  std::set<Item> used;
  std::set<BodyId> refuelled;
  const auto watch = [&] {
    for (const Event& event : game->world().events()) {
      if (event.kind == EventKind::Used && event.car != driven().body.id) used.insert(event.item);
      const bool by_can = event.kind == EventKind::Refuelled && game->world().find_car(event.car)->kit.fuel == 1;
      if (by_can) refuelled.insert(event.car);
    }
    return false;
  };
  // The boxes are a lottery, so it may take a few goes.
  for (std::uint64_t seed = 1; seed <= 4 && (!game || game->outcome() != Outcome::Won); ++seed) {
    game = std::make_unique<Game>(level, fleet, GameSettings{"battle", "", {.seed = seed, .traffic = 0}});
    CHECK(autoplay(400, watch) != Outcome::Playing);
  }
  CHECK(game->outcome() == Outcome::Won);
  CHECK(game->result().headline == "BATTLE WON");
  CHECK(used.size() == kItemNames.size());
  CHECK(refuelled.size() == 4);
  CHECK(figure("items_used") > 3);
  CHECK(figure("refuels") > 3);
}

TEST_CASE_METHOD(Arena, "a battle is lost by standing still") {
  add_battle();
  begin("battle");
  CHECK(hold(600) == Outcome::Lost);
  CHECK(figure("place") == 4);
  CHECK(figure("rival_items_used") > 10);
}

TEST_CASE("a spec sets up a battle, which the program plays, records and replays") {
  const testing::Workspace here;
  here.write("yard.toml", kYard + R"(
[battle]
pickup_spacing = 100
tank = 900
items = ["bomb", "oil"]
oil = { spin = 5 }

[[hazard]]
kind = "oil"
along = 150
aside = 2
radius = 1

[[hazard]]
kind = "crater"
at = [10, -20]
life = 5

[[hazard]]
kind = "smoke"
along = 5000
)");
  const testing::Ran built = here.bitumen({"build", "yard.toml", "-o", "yard"});
  CHECK_THAT(built.err, Contains("left out the smoke at 5000 m"));
  const Level level = load_level(here.path("yard"));
  const BattlePlan& plan = level.battle;
  CHECK(plan.tank == 900);
  CHECK(plan.items == std::vector{Item::Bomb, Item::Oil});
  CHECK(plan.pickups.size() == 3 * 6);
  REQUIRE(plan.cans.size() == 1);
  for (const glm::vec3 point : plan.pickups) {
    CHECK(level.solids.cast(point + kUp * 0.02F, point - kUp * 0.02F).value().surface == Surface::Road);
    CHECK(distance(level.race->at(level.race->nearest(point)), point) < 5.3);
    CHECK(distance(point, glm::vec3(plan.cans[0])) > 10);
  }
  REQUIRE(plan.hazards.size() == 2);
  const PlacedHazard& oil = plan.hazards[0];
  CHECK(distance(level.race->pose_at(150).to_world({2, 0, 0}), glm::vec3(oil.position)) < 0.2);
  CHECK(std::tuple(oil.traits.radius, oil.traits.spin, oil.lasts) == std::tuple(1, 5, true));
  const PlacedHazard& crater = plan.hazards[1];
  CHECK(std::tuple(crater.position.z, crater.traits.damage, crater.lasts) == std::tuple(-20, 12, false));

  json played = json::parse(here.succeed({"sim", "yard", "--mode", "battle", "--seconds", "300", "--record", "run"}));
  CHECK(played["outcome"] != "timeout");
  played["corrections"] = 0;
  CHECK(json::parse(here.succeed({"sim", "yard", "--replay", "run"})) == played);
  CHECK(here.bitumen({"sim", "yard", "--replay", "run", "--seed", "2"}).status == 2);
}

TEST_CASE("a mistake in a battle's keys is an error that says what it is") {
  const auto [keys, cause] = GENERATE(
      table<std::string, std::string>({{"[[hazard]]\nkind = 'oil'", "needs either `at` or `along`"},
                                       {"[[hazard]]\nkind = 'oil'\nat = [0, 0]\naside = 1", "goes only with `along`"},
                                       {"[[hazard]]\nkind = 'tar'\nalong = 1", "crater"},
                                       {"[battle.smoke]\ngrow = 0", "grow"},
                                       {"[battle]\nitems = []", "items"}}));
  const testing::Workspace here;
  here.write("yard.toml", kYard + keys);
  const testing::Ran ran = here.bitumen({"build", "yard.toml"});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, Contains("yard.toml:") && Contains(cause));
}

}  // namespace bitumen::sim
