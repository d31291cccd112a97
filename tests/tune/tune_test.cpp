#include "pipeline/tune/tune.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "pipeline/medals/medals.hpp"
#include "runtime/sim/replay.hpp"
#include "tests/sim/ground.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::sim {
namespace {

using Catch::Contains;

constexpr int kRuns = 4;

/// A launch to the north, which meets two convoys at the origin after two seconds.
CrashEvent crossroads() {
  return {.id = "cross",
          .arrival = 2,
          .launch = {{{0, 0, 60}, {0, 0, 0}}, 30},
          .streams = {{{{-95, 0, 2}, {95, 0, 2}}, 4, 8, 89, 9}, {{{95, 0, -2}, {-95, 0, -2}}, 4, 8, 85, 9}}};
}

struct Crossroads : Ground {
  void build(const CrashEvent& event = crossroads()) {
    scratch.write(kJunctionsFile, to_json(std::vector{event}));
    start();
  }
  [[nodiscard]] Game game(std::uint64_t seed = 1) const {
    return {level, fleet, {.mode = "junction", .world = {.seed = seed}}};
  }
  [[nodiscard]] CrashEvent saved() const { return read_junctions(scratch.folder() / kJunctionsFile).at(0); }
};

template <class Play>
double finish(Game& game, const Play& play) {
  constexpr int kMostSteps = 2000;
  for (int step = 0; step < kMostSteps && game.outcome() == Outcome::Playing; ++step) game.step(play());
  REQUIRE(game.outcome() != Outcome::Playing);
  return game.result().score.value_or(Figure()).value;
}

std::array<int, 3> targets(const std::optional<Medals>& medals) {
  return medals ? std::array{medals->bronze, medals->silver, medals->gold} : std::array<int, 3>{};
}

TEST_CASE("medals are rounded percentiles that rise") {
  std::vector<int> dollars;
  for (int i = 100; i >= 0; --i) dollars.push_back(1001 * i);
  CHECK(targets(medals_for(dollars)) == std::array{35'000, 65'000, 88'000});
  CHECK(targets(medals_for({10'000})) == std::array{9800, 9900, 10'000});
  CHECK(targets(medals_for({0, 0, 0, 500, 900, 900})) == std::array{500, 600, 900});
  CHECK_FALSE(medals_for({0, 0, 0, 500, 900}));
  CHECK_FALSE(medals_for({2, 2, 2}));
}

TEST_CASE_METHOD(Crossroads, "a junction is lost by stopping short, or by scoring less than bronze") {
  CrashEvent event = crossroads();
  event.medals = Medals{900'000, 950'000, 990'000};
  build(event);
  Game timid = game();
  CHECK(finish(timid, [] { return Controls{.brake = 1, .reset = true}; }) == 0);
  CHECK(timid.outcome() == Outcome::Lost);
  CHECK(timid.world().player().resets == 0);
  Game bold = game();
  CHECK(finish(bold, [] { return kFlatOut; }) > 0);
  CHECK(bold.outcome() == Outcome::Lost);
}

TEST_CASE_METHOD(Crossroads, "the arrows steer the wreck in slow motion, and the blast goes off once") {
  build();
  const auto play = [&](Game& played, const auto& as_wreck) {
    return finish(played, [&] { return played.world().player().wrecked ? as_wreck() : kFlatOut; });
  };
  Game left = game();
  Game right = game();
  int slow_steps = 0;
  play(left, [] { return Controls{.steer = -1}; });
  play(right, [&] {
    slow_steps += right.world().time_scale() < 0.5F ? 1 : 0;
    return Controls{.steer = 1};
  });
  CHECK(right.world().player().body.pose.position.x > left.world().player().body.pose.position.x + 5);
  CHECK(slow_steps > 120);

  Game idle = game();
  Game mashed = game();
  int steps = 0;
  int blasts = 0;
  const double with_blast = play(mashed, [&] {
    blasts += mashed.news() == "KABOOM!" ? 1 : 0;
    return Controls{.boost = ++steps % 10 == 0};
  });
  CHECK(blasts == 1);
  CHECK(with_blast > play(idle, [] { return Controls(); }));
}

TEST_CASE_METHOD(Crossroads, "a convoy waits for one that it crosses, and neither costs any physics") {
  CrashEvent event = crossroads();
  event.streams.push_back({{{6, 0, -95}, {6, 0, 95}}, 3, 8, 75, 9});
  build(event);
  Game played = game();
  while (played.world().seconds() < 7) played.step({.brake = 1});
  int waiting = 0;
  for (const Car& car : played.world().cars().subspan(1)) {
    CHECK(car.body.held);
    waiting += car.body.speed() == 0 && car.body.pose.position.z < -5 ? 1 : 0;
  }
  CHECK(waiting == 3);
}

TEST_CASE_METHOD(Crossroads, "a recorded gold run replays to the same dollars, whatever the seed") {
  build();
  const std::vector<EventTuning> tunings = tune_events(level, fleet, kRuns);
  save_tuning(level, fleet, tunings);
  level = load_level(scratch.folder());
  const std::vector<int>& dollars = tunings.at(0).dollars;
  const auto best = std::ranges::max_element(dollars);

  Game played = game(best - dollars.begin() + 1);
  Tape recording(Replay{});
  while (played.outcome() == Outcome::Playing) recording.step(played, played.autopilot());
  CHECK(played.result().score->value == *best);
  CHECK(played.outcome() == Outcome::Won);
  CHECK(played.result().medal == Medal::Gold);

  Game replayed = game(99);
  Tape tape(recording.replay());
  while (tape.replaying()) tape.step(replayed, {});
  CHECK(replayed.result().score->value == *best);
  CHECK(tape.corrections() == 0);
}

TEST_CASE_METHOD(Crossroads, "convoys that come too early are retimed") {
  CrashEvent event = crossroads();
  for (Stream& stream : event.streams) stream.lead += 30;
  build(event);
  save_tuning(level, fleet, tune_events(level, fleet, kRuns));
  CHECK(saved().delay > 0);
  CHECK(saved().medals);
}

TEST_CASE_METHOD(Crossroads, "an event that cannot be won is dropped, until something near it changes") {
  CrashEvent hopeless = crossroads();
  hopeless.id = "hopeless";
  hopeless.medals = Medals{1, 2, 3};
  hopeless.launch.path = {{0, 0, 200}, {0, 0, 260}};
  const std::string as_built = to_json(std::vector{hopeless, crossroads()});
  const auto rebuild = [&] {
    scratch.write(kJunctionsFile, as_built);
    start();
    return carry_medals(scratch.folder(), scratch.folder() / kLevelGlbFile, {});
  };
  const auto offered = [&] {
    return std::ranges::count(offers(load_level(scratch.folder())), "junction", &Offer::mode);
  };
  rebuild();
  const testing::Workspace space;
  constexpr const char* kWhy = "'hopeless' cannot be won, and is dropped: 2 of 2 runs score nothing";
  for (int round = 0; round < 2; ++round) {
    const testing::Ran ran = space.bitumen({"tune", scratch.folder(), "--runs", "2"});
    CHECK(ran.status == 0);
    CHECK_THAT(ran.err, Contains(kWhy));
    CHECK(offered() == 1);
  }
  CHECK_THAT(rebuild().at(0), Contains(kWhy));
  CHECK(nlohmann::json::parse(space.read(scratch.folder() / kJunctionsFile)).at("events").size() == 1);
  CHECK_THAT(space.bitumen({"sim", scratch.folder(), "--mode", "junction", "--event", "hopeless"}).err, Contains(kWhy));

  add_wall(40);
  CHECK(rebuild().empty());
  CHECK(offered() == 2);
  CHECK(space.bitumen({"tune", scratch.folder(), "--runs", "2"}).status == 1);
  CHECK(offered() == 0);
}

TEST_CASE_METHOD(Crossroads, "an event is only practice until it has medals for this fleet") {
  CrashEvent event = crossroads();
  SECTION("untuned") {}
  SECTION("tuned with other cars") {
    event.medals = Medals{1, 2, 3};
    event.fleet = "other";
  }
  build(event);
  Game played = game();
  CHECK(finish(played, [] { return kFlatOut; }) > 0);
  CHECK(played.outcome() == Outcome::Undecided);
  CHECK(played.result().medal == Medal::None);
}

TEST_CASE_METHOD(Crossroads, "a bus and a truck join the convoys, clear of the cars round them") {
  fleet = make_fleet({box_car({.id = "bus", .role = CarRole::Bus, .mass = 10'000, .length = 11, .width = 2.5}),
                      box_car({.id = "truck", .role = CarRole::Truck, .mass = 6000, .length = 7, .width = 2.3})});
  CrashEvent event = crossroads();
  const auto [aside, heavies] = GENERATE(std::pair(-2.0, 2), std::pair(-0.3, 0));
  for (glm::dvec3& point : event.streams[1].path) point.z = aside;
  build(event);
  const Game played = game();
  const std::span cars = played.world().cars().subspan(1);
  CHECK(std::ranges::count_if(cars, [](const Car& car) { return car.model->stats.role != CarRole::Fleet; }) == heavies);
  for (size_t i = 1; i < 4; ++i) {
    const float pitch = distance(cars[i - 1].body.pose.position, cars[i].body.pose.position);
    CHECK(pitch - cars[i - 1].body.high.z - cars[i].body.high.z == Approx(8 - CarStats().length).margin(0.01));
  }
}

TEST_CASE_METHOD(Crossroads, "medals outlast only a rebuild that changes nothing near their event") {
  build();
  Level before = load_level(scratch.folder());
  const std::vector<EventTuning> tunings = tune_events(before, fleet, 2);
  CrashEvent event = crossroads();
  SECTION("far away") {
    add_wall(-1000);
    build();
    save_tuning(before, fleet, tunings);
    CHECK(targets(saved().medals) == targets(tunings.at(0).medals));
    return;
  }
  SECTION("near by") { add_wall(-30); }
  SECTION("in the event") { event.streams[0].count = 3; }
  build(event);
  CHECK_THROWS_WITH(save_tuning(before, fleet, tunings), Contains("a build changed its events"));
  CHECK(to_json(std::vector{saved()}) == to_json(std::vector{event}));
}

TEST_CASE("tune gives the same medals on any number of threads, and a build keeps them while their key holds") {
  const testing::Workspace space;
  const auto build = [&] {
    space.succeed({"build", "woolies_carpark", "-o", "park"});
    return space.read("park/junctions.json");
  };
  const std::string untuned = build();
  space.write("out/cars/a/stats.json", R"({"mass": 1200})");
  const std::string report = space.succeed({"tune", "park", "--runs", "6", "--threads", "1", "--json"});
  const std::string tuned = space.read("park/junctions.json");
  CHECK_THAT(tuned, Contains("medals"));
  CHECK(space.succeed({"tune", "park", "--runs", "6", "--threads", "4", "--json"}) == report);
  CHECK(build() == tuned);
  CHECK(nlohmann::json::parse(space.succeed({"sim", "park", "--mode", "junction", "--seed", "3"})).at("dollars") ==
        nlohmann::json::parse(report).at(0).at("dollars").at(2));

  space.write("out/cars/a/stats.json", R"({"mass": 1300})");
  CHECK_THAT(space.succeed({"sim", "park", "--mode", "junction"}), Contains(R"("practice":1)"));
  CHECK(build() == untuned);
  space.write("out/cars/a/stats.json", R"({"mass": 1200, "name": "Renamed"})");
  space.write("out/cars/cop/stats.json", R"({"role": "police"})");
  CHECK(build() == tuned);

  nlohmann::json store = nlohmann::json::parse(space.read("park/medals.json"));
  store["events"][0]["key"] = "stale";
  space.write("park/medals.json", store.dump());
  CHECK(build() == untuned);
  space.write("park/medals.json", "{");
  CHECK_THROWS_WITH(build(), Contains("medals.json") && Contains("delete it"));
  CHECK(space.read("park/junctions.json") == untuned);
}

}  // namespace
}  // namespace bitumen::sim
