#include <nlohmann/json.hpp>
#include <set>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "runtime/sim/car_state.hpp"
#include "runtime/sim/handling.hpp"
#include "runtime/sim/recordings.hpp"
#include "tests/sim/venue.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::sim {
namespace {

using Catch::Contains;
using nlohmann::json;

constexpr WorldSettings kBattle{.traffic = 0, .battle = true};

struct Arena : Venue {
  void drive_a(CarClass car_class) {
    CarStats stats{.id = "box"};
    set_class(stats, car_class);
    world.reset();
    fleet = make_fleet({box_car(stats)});
  }

  void use(Item item) {
    player().kit.item = item;
    run(kStep, {.use = true});
  }
  BodyId add_rival_at(float x, float z) { return world->add_car(fleet.pick(0), Role::Rival, northward(x, z)).body.id; }
  [[nodiscard]] long live(HazardKind kind) const {
    return std::ranges::count_if(world->hazards(), [&](const Hazard& one) { return one.live() && one.kind == kind; });
  }

  void add_battle() {
    add_loop();
    battle.emplace();
    for (const double x : {-60, 60}) {
      for (const double z : {-300, -100, 100, 300}) {
        for (const double aside : {-2.6, 0.0, 2.6}) battle->pickups.emplace_back(x + aside, 0, z);
      }
      battle->cans.emplace_back(x + 2.6, 0, -200);
    }
  }

  Replay record(const std::string& mode, int steps) {
    Tape tape(Replay{{mode, "", {.traffic = 0}}});
    begin(mode);
    for (int step = 0; step < steps; ++step) tape.step(*game, game->autopilot());
    return tape.replay();
  }
};

const std::string kYard = R"([layout]
origin = [153.3, -27.27]
size = [200, 200]
paving = [[-80, -80], [80, 80]]
aisles = [{ name = "Ring", width = 10, corner = 20, points = [[-80, -80], [80, -80], [80, 80], [-80, 80], [-80, -80]] }]
)";

}  // namespace

TEST_CASE_METHOD(Arena, "a class multiplies acceleration, top speed, friction and grip") {
  const auto [car_class, acceleration, top, friction, grip] =
      GENERATE(table<CarClass, double, double, double, double>({{CarClass::Light, 1.12, 0.95, 1.2, 1.05},
                                                                {CarClass::Balanced, 1, 1, 1, 1},
                                                                {CarClass::Heavy, 0.9, 1.06, 0.8, 0.95}}));
  drive_a(car_class);
  start(25);
  run(kStep, kFlatOut);
  CHECK((player().forward_speed() - 25) / kStep == Approx(acceleration * 1.7 * 150'000 / 1100 / 25).epsilon(0.025));
  start(25);
  run(2);
  CHECK(25 - player().forward_speed() == Approx(2 * 1.5 * friction).epsilon(0.01));
  run(30, kFlatOut);
  CHECK(player().forward_speed() == Approx(50 * top).epsilon(0.005));
  CHECK(full_lock_turn(player(), 30) == Approx(21 * grip / 30));
}

TEST_CASE_METHOD(Arena, "each class has its own top speed on grass and on kerbs") {
  const auto [car_class, grass, kerb] = GENERATE(table<CarClass, double, double>(
      {{CarClass::Light, 0.5, 0.9}, {CarClass::Balanced, 0.6, 0.95}, {CarClass::Heavy, 0.72, 1}}));
  const Surface surface = GENERATE(Surface::Grass, Surface::Kerb);
  drive_a(car_class);
  add_floor(surface, 0.1, -3000, 3000);
  start(20);
  run(30, kFlatOut);
  CHECK(player().forward_speed() / top_speed(player()) ==
        Approx(surface == Surface::Grass ? grass : kerb).margin(0.005));
}

TEST_CASE("a car's class comes from its spec, and a stats file may have its own factors") {
  const testing::Workspace here;
  here.write("ute.toml", R"(class = "heavy"
style = "sedan"
length = 4.2
width = 1.7
height = 1.4
wheelbase = 2.5
profile = [[0, 0.55], [0.28, 0.63], [0.4, 1], [0.68, 1], [0.8, 0.64], [1, 0.6]]
paint = [200, 30, 30]
stats = { grass_factor = 0.9 })");
  here.succeed({"cars", "ute.toml"});
  const CarStats built = read_car_stats(here.path("out/cars/ute/stats.json"));
  CHECK(std::tuple(built.car_class, built.top_speed_factor, built.grass_factor) ==
        std::tuple(CarClass::Heavy, 1.06, 0.9));
  here.write("stats.json", R"({"class": "light", "kerb_factor": 0.5})");
  const CarStats typed = read_car_stats(here.path("stats.json"));
  CHECK(std::tuple(typed.acceleration_factor, typed.kerb_factor) == std::tuple(1.12, 0.5));
  here.write("stats.json", R"({"class": "huge"})");
  CHECK_THROWS_WITH(read_car_stats(here.path("stats.json")), Contains("`class` must be one of light, balanced, heavy"));
}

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

TEST_CASE_METHOD(Arena, "a car that is restored in a new world carries on as the first does") {
  add_wall(-20);
  start(15, kBattle);
  run(2, kFlatOut);
  REQUIRE(player().dents.travel > 0);
  world->place(player().body.id, northward(0, -100), 20);
  world->lay(HazardKind::Oil, {1, 0, -108}, 77);
  use(Item::Boost);
  player().kit.item = Item::Bomb;
  run(0.5, {.steer = 1});
  REQUIRE(player().plight.oil_seconds > 0);
  const Car saved = player();
  const std::string state = save_car(saved);
  run(3, {.throttle = 1, .steer = -0.3});
  const Car expected = player();

  world = std::make_unique<World>(level, fleet, fleet.pick(0), kBattle);
  restore_car(state, player());
  CHECK(save_car(player()) == state);
  CHECK(player().kit.item == Item::Bomb);
  CHECK(player().plight.culprit == 77);
  for (size_t vertex = 0; vertex < 500; vertex += 25) {
    CHECK(distance(player().dents.shift(vertex), saved.dents.shift(vertex)) < 1e-5);
  }
  run(3, {.throttle = 1, .steer = -0.3});
  CHECK(position() == expected.body.pose.position);
  CHECK(save_car(player()) == save_car(expected));
}

TEST_CASE_METHOD(Arena, "a broken state is refused, and changes nothing") {
  start(10);
  const std::string state = save_car(player());
  const std::string patch =
      GENERATE(R"({"fuel": "full"})", R"({"item": "banana"})", R"({"wheels": []})", R"({"gear": null})",
               R"({"rotation": [0, 0, 0, 0]})", R"({"position": [1e30, 0, 0]})", R"({"shed": [true]})");
  json broken = json::parse(state);
  broken["odometer"] = 5;
  broken.merge_patch(json::parse(patch));
  CHECK_THROWS_AS(restore_car(broken.dump(), player()), DataError);
  CHECK(save_car(player()) == state);
}

TEST_CASE_METHOD(Arena, "a battle replays exactly from its file, and a changed level is corrected for") {
  add_battle();
  const auto file = scratch.folder() / "battle.jsonl";
  const Replay recorded = record("battle", 2400);
  write_replay(file, level, fleet, recorded);
  REQUIRE(figure("items_used") > 0);
  std::vector<std::string> cars;
  for (const Car& car : game->world().cars()) cars.push_back(save_car(car));
  const glm::vec3 end = driven().body.pose.position;

  const bool changed = GENERATE(false, true);
  if (changed) add_floor(Surface::Grass, 0.02, -200, -100);
  begin("battle");
  Tape tape(read_replay(file, level, fleet));
  while (tape.replaying()) tape.step(*game, {.brake = 1});
  CHECK((tape.corrections() > 0) == changed);
  CHECK(distance(driven().body.pose.position, end) <= (changed ? 5 : 0));
  for (size_t i = 0; i < cars.size() && !changed; ++i) CHECK(save_car(game->world().cars()[i]) == cars[i]);

  write_file(file, read_file(file, 1 << 20).substr(0, 500));
  CHECK_THROWS_WITH(read_replay(file, level, fleet), Contains("battle.jsonl: "));
}

TEST_CASE_METHOD(Arena, "the ghost drives the best lap, which outlasts the game but not the course") {
  add_loop();
  begin("race");
  Ghost ghost(game->world(), std::nullopt);
  std::vector<glm::vec3> first_lap;
  autoplay(200, [&] {
    CHECK_FALSE(ghost.car());
    if (game->world().seconds() > 0) first_lap.push_back(driven().body.pose.position);
    return ghost.notice(game->world());
  });
  REQUIRE(ghost.best());
  CHECK(static_cast<float>(ghost.best()->steps) * kStep == Approx(figure("lap_1_seconds")));
  size_t step = 0;
  float worst = 0;
  autoplay(20, [&] {
    ghost.notice(game->world());
    worst = std::max(worst, distance(ghost.car().value().body.pose.position, first_lap[step++]));
    return false;
  });
  CHECK(worst < 0.25);
  autoplay(400, [&] { return ghost.notice(game->world()), false; });
  const double best = std::min({figure("lap_1_seconds"), figure("lap_2_seconds"), figure("lap_3_seconds")});
  CHECK(static_cast<float>(ghost.best()->steps) * kStep == Approx(best));

  const auto file = scratch.folder() / "lap.jsonl";
  write_lap(file, level, *ghost.best());
  CHECK(read_lap(file, level, fleet).value().states == ghost.best()->states);
  scene.markers.back().children[50].position.x += 5;
  begin("race");
  CHECK_FALSE(read_lap(file, level, fleet));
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
