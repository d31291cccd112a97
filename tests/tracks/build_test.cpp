#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "formats/asset.hpp"
#include "pipeline/tracks/proof.hpp"
#include "pipeline/tracks/waypoints.hpp"
#include "tests/support/workspace.hpp"
#include "tests/tracks/oval.hpp"

namespace bitumen::tracks {
namespace {

using Catch::Contains;

/// The number that follows some words in a message.
double figure_after(const std::string& message, const std::string& words) {
  REQUIRE_THAT(message, Contains(words));
  return std::stod(message.substr(message.find(words) + words.size()));
}

Design bundled(const std::string& id) {
  return read_spec(BITUMEN_SOURCE_DIR "/specs/" + id + ".toml").track.value_or(Design());
}

std::string crossing(double rise) {
  return fmt::format(R"([track]
[[track.leg]]
pieces = [{{end = 6}}, {{straight = 24}}, {{station = 30}}, {{straight = 40}},
          {{corner = 'right', angle = 270, radius = 20, rise = {0}}}]
[[track.leg]]
pieces = [{{straight = 60}}, {{corner = 'left', radius = 20}}]
[[track.leg]]
pieces = [{{straight = 60}}, {{corner = 'left', angle = 180, radius = 30, rise = -{0}}}]
)",
                     rise);
}

}  // namespace

TEST_CASE("a broken layout is refused with its line, its piece and its miss, and nothing is written") {
  const auto [oval, message] = GENERATE(table<Oval, std::string>({
      {{.second = "{straight = 190}"},
       "oval.toml:6: leg 2, piece 2 (corner) does not close the circuit: it ends 10.00 m north of the start"},
      {{.last = "{corner = 'right', angle = 180, radius = 31}"}, "it ends 2.00 m west of the start"},
      {{.last = "{corner = 'right', angle = 170, radius = 30}"}, "10.00 degrees left of the first leg's heading"},
      {{.second = "{straight = 200, rise = 1.5}"}, "it ends 1.50 m above the start"},
      {{.second = "{straight = 100, rise = -4}, {straight = 100, rise = 4}"}, "(straight) is 1.5 m too low"},
      {{.first = "{straight = 30}, {station = 30}, {end = 6}, {straight = 134}"},
       "oval.toml:4: leg 1, piece 3 (end) must come before the station, and is 36.0 m too far on"},
      {{.first = "{straight = 36}, {station = 30}, {straight = 134}", .second = "{straight = 194}, {end = 6}"},
       "leg 2, piece 2 (end) must be on the first leg, and is 294.3 m past it"},
      {{.first = "{straight = 36}, {station = 30}, {straight = 134}"}, "(station) needs an end pad before it"},
      {{.first = "{end = 6}, {straight = 194}"}, "has no station"},
      {{.second = "{station = 30}, {straight = 170}"}, "leg 2, piece 1 (station) is a second one"},
      {{.first = "{end = 6}, {boost = 30}, {station = 30}, {straight = 134}"},
       "(boost) is on the run into the station"},
      {{.first = "{straight = 30}, {end = 6}, {station = 30}, {straight = 134}"},
       "leg 1, piece 2 (end) is 4.5 m too near the station to stop from 107 km/h (speed fast"},
      {{.second = "{jump = 10, rise = 0}, {straight = 190}"}, "(jump) must be followed by a gap"},
      {{.second = "{gap = 10}, {straight = 190}"}, "(gap) must come straight after a jump"},
      {{.second = "{straight = 180}, {jump = 10, rise = 0}, {gap = 10}"}, "(gap) must be followed by a straight"},
      {{.second = "{straight = 30}, {jump = 10, rise = 1}, {gap = 10, rise = 5}, {straight = 150, rise = -6}"},
       "(jump) stays 2.8 m below the far side of its gap"},
      {{.second = "{straight = 180}, {spin = 10}, {straight = 10}"},
       "leg 2, piece 2 (spin) lands 12.4 m too late for leg 2, piece 4 (corner)"},
      {{.second = "{straight = 50}, {straight = 30, rise = 4}, {straight = 120, rise = -4}"},
       "leg 2, piece 2 (straight) loses the floor at"},
      {{.second = "{straight = 100, rise = 60}, {straight = 100, rise = -60}"}, "leg 2, piece 1 (straight) stalls"},
      {{.second = "{boost = 10}, {boost = 10}, {straight = 180}"}, "leg 2, piece 2 (boost) goes over 198 km/h for"},
      {{.second = "{straight = 200, bank = 5}"}, "`track.leg.pieces.bank` does not go with `straight`"},
      {{.second = "{strait = 200}"}, "the nearest valid one is `track.leg.pieces.straight`"},
      {{.second = "{straight = 190, boost = 10}"}, "must each be just one of"},
      {{.last = "{straight = 1}"}, "must end with a corner"},
      {{.last = "{corner = 'right', angle = 180}"}, "needs a `radius`"},
      {{.options = "laps = 4"}, "`track.laps` must be a whole number from 1 to 3"},
  }));
  const Yard yard;
  CHECK_THAT(yard.refusal(oval.text()), Contains(message));
  CHECK(!exists(yard.folder()));
}

TEST_CASE("making up a stated shortfall is enough, and less is not") {
  const Yard yard;
  const auto with_jump = [&](double gap, double landing) {
    return yard.refusal(Oval{.second = jump_leg(gap, landing)}.text());
  };
  SECTION("a gap that the slow cart cannot clear") {
    const std::string message = with_jump(40, 60);
    CHECK_THAT(message, Contains("leg 2, piece 2 (jump) falls") && Contains("(speed slow, lap"));
    const double shortfall = figure_after(message, "falls ");
    CHECK_THAT(with_jump(40 - shortfall, 60 + shortfall), Catch::Equals(""));
    CHECK_THAT(with_jump(40.3 - shortfall, 59.7 + shortfall), Contains("short of clearing its gap"));
  }
  SECTION("a corner that the fast cart overflies") {
    const std::string message = with_jump(15, 20);
    CHECK_THAT(message, Contains("too late for leg 2, piece 5 (corner)") && Contains("(speed fast, lap"));
    const double shortfall = figure_after(message, "lands ");
    CHECK_THAT(with_jump(15, 20 + shortfall), Catch::Equals(""));
    CHECK_THAT(with_jump(15, 19.7 + shortfall), Contains("too late"));
  }
  SECTION("a crossing that is too low") {
    const std::string message = yard.refusal(crossing(3));
    CHECK_THAT(message, Contains("does not clear leg 1, piece 4 (straight): it must be 2.4 m higher"));
    CHECK(yard.refusal(crossing(5.5)).empty());
  }
}

TEST_CASE("what only a car would mind is a warning, and so is a name that cannot be drawn") {
  const Yard yard;
  const Oval steep{.second = "{straight = 100, rise = 19}, {straight = 100, rise = -19}",
                   .last = "{corner = 'right', angle = 180, radius = 30, bank = 45}",
                   .options = "height = 8"};
  const std::vector<std::string> warnings = yard.build("name = 'Böa'\n" + steep.text()).warnings;
  REQUIRE(warnings.size() == 4);
  CHECK_THAT(warnings[0], Contains("leg 2, piece 1 (straight) has a grade of 27.1%"));
  CHECK_THAT(warnings[2], Contains("has a bank of 45.0 degrees"));
  CHECK_THAT(warnings[3], Contains("B?A"));
  CHECK_THAT(yard.build("name = '" + std::string(41, 'a') + "'\n" + Oval().text()).warnings.at(0),
             Catch::EndsWith("say " + std::string(40, 'A')));
  CHECK_THAT(yard.refusal("bbox = [1, 2, 1.01, 2.01]\n" + Oval().text()), Contains("`bbox` cannot go with `track`"));
}

TEST_CASE("the chain crawls out, has a node before each corner, and ends only on the last lap") {
  const Yard yard;
  yard.build(Oval{.options = "laps = 3"}.text());
  const Ride ride = read_ride(yard.folder() / kRideFile);
  std::string chain;
  for (const Waypoint& point : ride.waypoints) {
    chain += fmt::format("{}{}:{}:{} ", point.live ? "" : "-", kCueNames[static_cast<size_t>(point.cue)], point.lap,
                         point.heading);
  }
  CHECK(chain ==
        "start:1:0 gate:1:0 corner:1:180 corner:1:0 -end:1:0 corner:2:180 corner:2:0 -end:2:0 "
        "corner:3:180 corner:3:0 end:3:0 stop:3:0 ");
  CHECK(ride.waypoints[2].position == glm::dvec3(0, 5, -200));
  CHECK(ride.waypoints.back().position == ride.waypoints.front().position);

  REQUIRE(ride.coins.size() == 32);
  CHECK(std::ranges::min(ride.coins, {}, &Coin::aside).aside < -2);
  CHECK(std::ranges::max(ride.coins, {}, &Coin::aside).aside > 2);
  for (const Coin& coin : ride.coins) CHECK(coin.position.x == Approx(60 - coin.aside).margin(0.02));
}

TEST_CASE("the bundled tracks pass at all nine settings") {
  const Design loop = bundled("loop");
  const Design grand = bundled("grand");
  CHECK(Line(grand.circuit).length() / Line(loop.circuit).length() == Approx(1.5).margin(0.05));
  for (const auto& [design, pads] : {std::pair(loop, 1), {grand, 2}}) {
    const Line line(design.circuit);
    CHECK(std::ranges::count(line.pieces(), PieceKind::Jump, &Piece::kind) == pads);
    CHECK(std::ranges::count(line.pieces(), PieceKind::Spin, &Piece::kind) == pads);
    const std::vector<Run> runs = prove(design, line);
    CHECK(runs.size() == 9);
    for (const Run& run : runs) {
      CHECK(run.steps.back().phase == Phase::Parked);
      CHECK(run.steps.back().metres - run.steps.front().metres == Approx(run.setting.laps * line.length()));
    }
  }
}

TEST_CASE("a bundled track has its pictures and take-offs, is finished by sim, and takes its options") {
  const std::string id = GENERATE("loop", "grand");
  const testing::Workspace here;
  here.succeed({"build", id, "-o", "one"});
  for (const std::string_view file : {kProfileFile, kLoadingFile}) CHECK(is_png(here.read("one/" + std::string(file))));
  const Asset asset = read_asset(here.path("one/level.glb"), AssetDetail::Outline);
  CHECK(std::ranges::count_if(asset.nodes, [](const auto& node) { return node.marker.jump; }) ==
        (id == "loop" ? 1 : 2));
  CHECK(nlohmann::json::parse(here.succeed({"sim", "one", "--mode", "ride"}))["outcome"] == "won");

  here.succeed({"build", id, "-o", "one", "--laps", "1", "--speed", "fast", "--coins", "off"});
  const Ride ride = read_ride(here.path("one/ride.json"));
  CHECK((ride.setting.laps == 1 && ride.setting.pace == Pace::Fast && ride.coins.empty()));
  CHECK(here.bitumen({"build", id, "--laps", "4"}).status == 2);
  CHECK(here.bitumen({"build", "woolies_carpark", "--laps", "1"}).status == 2);
}

TEST_CASE("check records a track, and notices a change to it") {
  const testing::Workspace here;
  here.write("specs/oval.toml", Oval().text());
  here.succeed({"check", "--update"});
  CHECK(here.succeed({"check"}) == "oval: same\n");
  here.write("specs/oval.toml", Oval{.options = "laps = 3"}.text());
  CHECK_THAT(here.bitumen({"check"}).out, Contains("file ride.json"));
}

}  // namespace bitumen::tracks
