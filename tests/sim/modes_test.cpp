#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "runtime/sim/drivers.hpp"
#include "runtime/sim/game.hpp"
#include "runtime/sim/rivals.hpp"
#include "tests/sim/venue.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::sim {
namespace {

using Catch::Contains;

}  // namespace

TEST_CASE_METHOD(Venue, "a level offers only the modes that it supports") {
  const auto offered = [&] {
    start();
    std::string names;
    for (const Offer& offer : offers(level)) names += offer.mode + ' ';
    return names;
  };
  CHECK(offered() == "cruise ");
  for (const std::string& mode : mode_names()) {
    if (mode != "cruise") CHECK_THROWS_WITH(begin(mode), Contains("the mode " + mode + " needs"));
  }
  add_strip();
  add_ring();
  CHECK(offered() == "cruise drag derby ");
  add_loop();
  add_street();
  CHECK(offered() == "cruise race road_rage outrun pursuit drag derby crash ");
}

TEST_CASE_METHOD(Venue, "nothing moves until the countdown ends, and a result stays as it was") {
  add_strip();
  begin("drag");
  hold(2.9, kFlatOut);
  CHECK(game->countdown() > 0);
  CHECK(driven().odometer == 0);
  REQUIRE(autoplay(30) == Outcome::Won);
  CHECK(heard("GO!") == 1);
  const double margin = figure("margin_m");
  for (int step = 0; step < 600; ++step) game->step(kFlatOut);
  CHECK(figure("margin_m") == margin);
  for (const Car& car : game->world().cars()) {
    CHECK(car.body.speed() < 2);
    CHECK(car.body.pose.forward().z < -0.99);
  }
}

TEST_CASE_METHOD(Venue, "a drag race is won on its shifts") {
  add_strip();
  begin("drag");
  SECTION("in time") {
    CHECK(autoplay(30) == Outcome::Won);
    CHECK(heard("PERFECT SHIFT") == 4);
  }
  SECTION("short or late") {
    const auto [revs, verdict] = GENERATE(std::pair(0.5F, "SHORT SHIFT"), std::pair(0.98F, "LATE SHIFT"));
    CHECK(play(30, [&, at = revs] { return Controls{.throttle = 1, .boost = driven().revs > at}; }) == Outcome::Lost);
    CHECK(heard(verdict) == 4);
  }
}

TEST_CASE_METHOD(Venue, "a race is three laps through every gate") {
  add_loop();
  begin("race");
  CHECK(cars_of(Role::Rival) == 3);
  const Status grid = game->status();
  REQUIRE(grid.gates.size() == 3);
  CHECK(grid.gates[0].kind == Gate::Kind::Finish);
  CHECK(grid.gates[1].kind == Gate::Kind::Next);
  CHECK(distance(grid.gates[1].pose.position, grid.target.value_or(glm::vec3(0))) < 1);
  SECTION("won") {
    CHECK(autoplay(300) == Outcome::Won);
    CHECK(figure("lap_1_seconds") + figure("lap_2_seconds") + figure("lap_3_seconds") ==
          Approx(game->world().seconds()));
    CHECK(driven().odometer > 3 * 1950);
  }
  SECTION("lost") {
    CHECK(hold(400) == Outcome::Lost);
    CHECK(figure("place") == 4);
    CHECK(!game->result().score);
  }
  SECTION("cut short") {
    game->world().place(driven().body.id, loop_of(game->world()).route.pose_at(500));
    hold(4);
    CHECK(heard("MISSED A GATE") == 1);
    CHECK(driven().race_metres < 150);
  }
}

TEST_CASE_METHOD(Venue, "an outrun goes to whoever is further round the loop") {
  add_loop();
  begin("outrun");
  SECTION("ahead") {
    CHECK(autoplay(200) == Outcome::Won);
    CHECK(figure("gap_m") == Approx(250).margin(1));
    CHECK(driven().boost.length > BoostMeter::kFirstLength);
  }
  SECTION("driving off backwards") {
    game->world().place(driven().body.id, facing(driven().body.pose.position * glm::vec3(1, 0, 1), {0, 0, 1}), 60);
    CHECK(hold(30, kFlatOut) == Outcome::Lost);
  }
  SECTION("forfeited") { CHECK(hold(3.5, {.reset = true}) == Outcome::Lost); }
}

TEST_CASE_METHOD(Venue, "an outrun starts in a cruise on drawing level at speed") {
  add_loop();
  begin("cruise");
  autoplay(300, [&] { return heard("OUTRUN WON") > 0; });
  CHECK(heard("OUTRUN!") == 1);
  CHECK(figure("contests_won") == 1);
  CHECK(game->outcome() == Outcome::Playing);
}

TEST_CASE_METHOD(Venue, "the police are escaped, or make an arrest") {
  add_street();
  fleet = make_fleet({box_car({.id = "plain"}), box_car({.id = "quick", .power = 260, .top_speed = 240})});
  begin("pursuit", "quick");
  CHECK(cars_of(Role::Police) == 3);
  CHECK(game->status().sign == "WANTED");
  SECTION("escaped") { CHECK(hold(60, kFlatOut) == Outcome::Won); }
  SECTION("busted") { CHECK(hold(30) == Outcome::Lost); }
}

TEST_CASE_METHOD(Venue, "damage in a cruise brings the police, who leave when it is over") {
  add_street();
  add_parked_cars();
  begin("cruise");
  play(
      60, [] { return kFlatOut; }, [&] { return game->status().gauge.has_value(); });
  SECTION("clean driving cools it") {
    play(45, [&] { return head_for(driven(), {0, 0, -3000}, 0); });
    CHECK(!game->status().gauge);
    CHECK(heard("POLICE!") == 0);
  }
  SECTION("more damage does not") {
    const auto ram = [&] { return head_for(driven(), {0, 0, driven().body.pose.position.z - 20}, 99); };
    play(90, ram, [&] { return heard("POLICE!") > 0; });
    CHECK(game->status().sign == "WANTED");
    REQUIRE(cars_of(Role::Police) == 3);
    for (const Car& car : game->world().cars()) {
      if (car.role == Role::Police) CHECK(car.body.pose.up().y > 0.99);
    }
    play(
        60,
        [&] {
          return head_for(driven(), {0, 0, -3000}, 0);
        },
        [&] { return heard("BUSTED") > 0; });
    CHECK(heard("BUSTED") == 1);
    CHECK(game->status().sign.empty());
    CHECK(cars_of(Role::Police) == 0);
  }
}

TEST_CASE_METHOD(Venue, "crash counts a minute's damage") {
  add_parked_cars();
  begin("crash");
  SECTION("won") { CHECK(autoplay(70) == Outcome::Won); }
  SECTION("lost") {
    CHECK(hold(70) == Outcome::Lost);
    CHECK(figure("dollars") == 0);
  }
  CHECK(game->world().seconds() == Approx(60).margin(kStep));
}

TEST_CASE_METHOD(Venue, "road rage needs five takedowns before the time or the car runs out") {
  add_loop();
  begin("road_rage");
  SECTION("won") { CHECK(autoplay(130) == Outcome::Won); }
  SECTION("out of time") { CHECK(hold(130) == Outcome::Lost); }
  SECTION("out of car") {
    game->world().edit_car(driven().body.id)->damage = 1;
    CHECK(hold(4) == Outcome::Lost);
  }
}

TEST_CASE_METHOD(Venue, "the last car running wins a derby") {
  add_ring();
  fleet = make_fleet({box_car({.id = "plain"}), box_car({.id = "strong", .mass = 2500, .power = 400, .toughness = 1})});
  fleet.everyday = {0};
  SECTION("won") {
    begin("derby", "strong");
    CHECK(autoplay(400) == Outcome::Won);
    CHECK(figure("bounty_dollars") == 5000);
    for (const Car& car : game->world().cars().subspan(1)) CHECK((car.wrecked && car.resets == 0));
  }
  SECTION("wrecked") {
    begin("derby");
    CHECK(hold(400) == Outcome::Lost);
  }
  SECTION("out of the ring") {
    begin("derby");
    game->world().place(driven().body.id, northward(200, 0));
    CHECK(hold(10.9) == Outcome::Playing);
    CHECK(hold(0.2) == Outcome::Lost);
    CHECK(game->result().headline == "FORFEITED");
  }
}

TEST_CASE("the autopilot plays each game of the bundled levels to its end") {
  const std::string id = GENERATE("ibis_reach", "woolies_carpark");
  const testing::Workspace here;
  here.succeed({"build", id, "-o", "level"});
  for (const Offer& offer : offers(load_level(here.path("level"), AssetDetail::Outline))) {
    if (offer.mode == "cruise" || !offer.event.empty()) continue;
    const auto result = nlohmann::json::parse(here.succeed({"sim", "level", "--mode", offer.mode, "--seconds", "900"}));
    CAPTURE(id, result.dump());
    CHECK(result["mode"] == offer.mode);
    CHECK(result["outcome"] != "timeout");
    CHECK(result["distance_m"] > 20);
  }
  CHECK(here.bitumen({"sim", "level", "--mode", id == "ibis_reach" ? "derby" : "drag"}).status == 1);
}

}  // namespace bitumen::sim
