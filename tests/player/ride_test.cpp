#include <catch2/catch.hpp>

#include "runtime/sim/game.hpp"
#include "runtime/viewer/fireworks.hpp"
#include "runtime/viewer/ride_camera.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::viewer {

TEST_CASE("the ride's camera turns into each corner before the cart, and always sees it") {
  const testing::Workspace here;
  here.succeed({"build", "grand", "--laps", "1", "--speed", "fast", "-o", "grand"});
  const sim::Level level = sim::load_level(here.path("grand"), AssetDetail::Outline);
  const sim::Fleet fleet = sim::make_fleet({});
  sim::Game game(level, fleet, {.mode = "ride"});
  const auto& ride = dynamic_cast<const sim::Ride&>(game.mode());
  RideCamera camera;
  int led = 0;
  int hidden = 0;
  while (game.outcome() == sim::Outcome::Playing) {
    game.step(game.autopilot());
    const Aim aim = camera.follow(ride, 1, sim::kStep);
    const glm::vec3 car = game.world().player().body.pose.position;
    const bool in_view = dot(sim::unit(car - aim.eye), aim.forward) > std::cos(glm::radians(30.F));
    hidden += !in_view || level.solids.cast(aim.eye, car) ? 1 : 0;
    for (const tracks::Waypoint& corner : ride.cart().passed()) {
      if (corner.cue != tracks::Cue::Corner) continue;
      const tracks::Spot entry = ride.line().at(corner.metres + 0.01);
      const double rightward = dot(glm::dvec3(aim.forward), entry.offset(1) - entry.position);
      led += rightward * glm::sign(ride.line().pieces()[entry.piece].turn) > 0.1 ? 1 : 0;
    }
  }
  CHECK(led == 8);
  CHECK(hidden == 0);
}

TEST_CASE("fireworks are seen and heard") {
  Fireworks fireworks;
  Effects effects;
  Sounds sounds;
  for (int step = 0; step < 120; ++step) fireworks.step({}, effects, sounds);
  Frame frame;
  effects.add_to(frame, 1);
  CHECK(sounds.bangs.size() >= 2);
  CHECK(std::ranges::max(frame.veils, {}, [](const FlatVertex& corner) { return corner.position.y; }).position.y > 12);
}

TEST_CASE("a ride opens with its loading picture, and shows it again in the tally") {
  const testing::Workspace here;
  here.succeed({"build", "loop", "--laps", "1", "--speed", "fast", "-o", "loop"});
  constexpr Rgba kMark{255, 0, 255, 255};
  write_picture(here.path("loop/loading.png"), {.pixels = {kMark}});
  const auto share_shown = [&](const char* frames) {
    here.succeed(
        {"shot", "loop", "--mode", "ride", "--frames", frames, "--size", "160x90", "--quality", "low", "-o", "x.png"});
    return static_cast<double>(std::ranges::count(read_picture(here.path("x.png")).pixels, kMark)) / (160 * 90);
  };
  CHECK(share_shown("0") > 0.95);
  CHECK(share_shown("200") == 0);
  CHECK(share_shown("2700") == Approx(0.19).margin(0.05));
}

}  // namespace bitumen::viewer
