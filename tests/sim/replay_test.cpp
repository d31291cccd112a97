#include <nlohmann/json.hpp>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "runtime/sim/car_state.hpp"
#include "runtime/sim/recordings.hpp"
#include "tests/sim/venue.hpp"

namespace bitumen::sim {
namespace {

using Catch::Contains;
using nlohmann::json;

struct Studio : Venue {
  Replay record(const std::string& mode, int steps) {
    Tape tape(Replay{{mode, "", {.traffic = 0}}});
    begin(mode);
    for (int step = 0; step < steps; ++step) tape.step(*game, game->autopilot());
    return tape.replay();
  }
};

}  // namespace

TEST_CASE_METHOD(Studio, "a car that is restored in a new world carries on as the first does") {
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

TEST_CASE_METHOD(Studio, "a broken state is refused, and changes nothing") {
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

TEST_CASE_METHOD(Studio, "a battle replays exactly from its file, and a changed level is corrected for") {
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

TEST_CASE_METHOD(Studio, "the ghost drives the best lap, which outlasts the game but not the course") {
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

}  // namespace bitumen::sim
