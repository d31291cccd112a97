#include <catch2/catch.hpp>

#include "pipeline/tracks/proof.hpp"
#include "runtime/sim/game.hpp"
#include "runtime/sim/ride.hpp"
#include "runtime/sim/rivals.hpp"
#include "tests/tracks/oval.hpp"

namespace bitumen::tracks {
namespace {

constexpr int kMostSteps = 30'000;

struct Park : Yard {
  explicit Park(const Spec& spec) {
    compile_level(spec, {.folder = folder()});
    level = sim::load_level(folder(), AssetDetail::Outline);
  }
  explicit Park(const Oval& oval) : Park(read_spec(Scratch().write("oval.toml", oval.text()))) {}

  [[nodiscard]] sim::Game game(const std::string& mode) const { return {level, fleet, {.mode = mode}}; }

  sim::Level level;
  sim::Fleet fleet = sim::make_fleet({});
};

const sim::Ride& ride_of(const sim::Game& game) { return dynamic_cast<const sim::Ride&>(game.mode()); }

template <class Watch>
void finish(sim::Game& game, const std::optional<sim::Controls>& held, const Watch& watch) {
  while (game.countdown() > 0) game.step({});
  for (int step = 0; step < kMostSteps && game.outcome() == sim::Outcome::Playing; ++step) {
    game.step(held ? *held : game.autopilot());
    watch();
  }
  REQUIRE(game.outcome() != sim::Outcome::Playing);
}

}  // namespace

TEST_CASE("the player rides exactly what the build proved, and can take every coin in one lap") {
  Spec spec = read_spec(BITUMEN_SOURCE_DIR "/specs/" + std::string(GENERATE("loop", "grand")) + ".toml");
  Design& design = spec.track.emplace(spec.track.value_or(Design()));
  design.setting = {1, GENERATE(Pace::Slow, Pace::Fast)};
  const Run proved = prove(design, Line(design.circuit))[static_cast<size_t>(design.setting.pace) * kMostLaps];
  const Park park(spec);
  sim::Game game = park.game("ride");
  size_t step = 0;
  int differences = 0;
  finish(game, {}, [&] {
    const Motion& now = ride_of(game).cart().motion();
    const Motion& then = proved.steps[std::min(++step, proved.steps.size() - 1)];
    differences += now.metres != then.metres || now.height != then.height ? 1 : 0;
  });
  CHECK(differences == 0);
  CHECK(game.outcome() == sim::Outcome::Won);
  CHECK(game.result().medal == sim::Medal::Gold);
  CHECK(distance(game.world().player().body.pose.position, seated(park.level.spawn).position) < 0.1F);
}

TEST_CASE("speed scales cruise and boost, a boost decays, and a spin lasts until the corner") {
  const auto [speed, share] = GENERATE(table<std::string, double>({{"slow", 0.8}, {"normal", 1}, {"fast", 1.25}}));
  const Park park(Oval{.second = "{boost = 10}, {straight = 40}, {spin = 10}, {straight = 140}",
                       .options = "laps = 1\nspeed = '" + speed + "'"});
  sim::Game game = park.game("ride");
  std::vector<Motion> steps;
  std::vector<double> backwards;
  finish(game, sim::Controls{.steer = -1}, [&] {
    steps.push_back(ride_of(game).cart().motion());
    if (game.world().player().forward_speed() < -1) backwards.push_back(steps.back().metres);
  });
  const auto at = [&](double metres) { return *std::ranges::lower_bound(steps, metres, {}, &Motion::metres); };
  const Line& line = ride_of(game).line();
  const double boost = line.start_of(line.find(PieceKind::Boost));
  CHECK(at(line.start_of(line.find(PieceKind::Station) + 1) - 1).speed == Approx(5).margin(0.1));
  CHECK(at(boost).speed == Approx(24 * share).epsilon(0.01));
  CHECK(at(boost + 6).speed == Approx(36 * share).epsilon(0.02));
  CHECK(at(line.length()).speed < 27.5 * share);
  REQUIRE(!backwards.empty());
  CHECK(backwards.front() == Approx(boost + 70).margin(10));
  CHECK(backwards.back() == Approx(boost + 210).margin(10));
  CHECK(at(boost).aside == -side_room(line.circuit()));
  CHECK(ride_of(game).coins() > 0);
  CHECK(ride_of(game).coins() < std::ssize(ride_of(game).taken()) / 2);
}

TEST_CASE("cars race the bundled tracks, over every jump, and none is reset") {
  const Park park(read_spec(BITUMEN_SOURCE_DIR "/specs/" + std::string(GENERATE("loop", "grand")) + ".toml"));
  sim::Game game = park.game("race");
  finish(game, {}, [] {});
  for (const sim::Car& car : game.world().cars()) {
    CHECK(car.resets == 0);
    CHECK(car.race_metres > 2.5F * loop_of(game.world()).route.length());
  }
}

TEST_CASE("a car that drops into a gap is put on the far side, and one that resets before it gets a run-up") {
  const Park park(Oval{.second = jump_leg(20, 80)});
  sim::World world(park.level, park.fleet, park.fleet.pick(0), {});
  const sim::Course& course = loop_of(world);
  REQUIRE(course.jumps.size() == 1);
  const float lip = course.jumps[0].lip;
  const sim::Car& car = world.player();
  const auto place = [&](float metres, float speed) {
    world.edit_car(car.body.id)->race_metres = metres;
    world.place(car.body.id, course.route.pose_at(metres), speed);
  };
  place(lip - 4, 8);
  for (int step = 0; step < 300 && car.resets == 0; ++step) world.step({});
  CHECK(car.resets == 1);
  CHECK(car.race_metres - lip == Approx(25).margin(1));
  place(lip - 15, 0);
  world.step({.reset = true});
  CHECK(car.race_metres - lip == Approx(-50).margin(1));
}

TEST_CASE("a damaged ride.json is refused by name") {
  const Park park{Oval()};
  const std::string whole = read_file(park.folder() / kRideFile, SIZE_MAX);
  const auto [from, to] = GENERATE(table<std::string, std::string>(
      {{R"("cue":"stop")", R"("cue":"gate")"}, {R"("length":10)", R"("length":0)"}, {R"("laps":2)", R"("laps":"2")"}}));
  write_file(park.folder() / kRideFile, std::string(whole).replace(whole.find(from), from.size(), to));
  CHECK_THROWS_WITH(sim::load_level(park.folder()), Catch::Contains("ride.json: "));
}

}  // namespace bitumen::tracks
