#pragma once

#include <catch2/catch.hpp>
#include <numbers>

#include "runtime/sim/game.hpp"
#include "tests/sim/ground.hpp"

namespace bitumen::sim {

inline glm::dvec3 round_origin(double turns, double radius) {
  return radius * glm::dvec3(std::cos(2 * std::numbers::pi * turns), 0, -std::sin(2 * std::numbers::pi * turns));
}

/// Ground on which games are played.
struct Venue : Ground {
  /// Two straights of 800 m, joined by half circles. It starts northward from the spawn.
  void add_loop() {
    constexpr double kRadius = 60;
    constexpr int kPoints = 200;
    Marker loop{.name = "RacePath", .children = {{"start", {kRadius, 0, 0}}}};
    for (int i = 0; i < kPoints; ++i) {
      const glm::dvec3 centre(0, 0, i < kPoints / 2 ? -400 : 400);
      loop.children.push_back({"point", centre + round_origin((i + 0.5) / kPoints, kRadius)});
    }
    scene.markers[0].position.x = kRadius;
    scene.markers.push_back(loop);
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
  void add_strip() {
    scene.markers.push_back({"DragStart"});
    scene.markers.push_back({"DragEnd", {0, 0, -600}});
  }
  void add_ring() {
    Marker ring{"DerbyRing"};
    for (int i = 0; i < 6; ++i)
      ring.children.push_back({"place", round_origin(i / 6.0, 24), -round_origin(i / 6.0, 1)});
    scene.markers.push_back(ring);
  }
  void add_street() { add_lane({{0, 0, 300}, {0, 0, -2900}}); }
  /// Broadside across the way north.
  void add_parked_cars() {
    for (int i = 1; i <= 25; ++i) scene.markers.push_back({"PP_" + std::to_string(i), {0, 0, -60 * i}, {1, 0, 0}});
  }

  Game& begin(const std::string& mode, const std::string& car = "") {
    game.reset();
    start();
    game = std::make_unique<Game>(level, fleet, GameSettings{mode, car, {.traffic = 0}});
    return *game;
  }

  /// Plays for at most `seconds`, until the game ends or `done` says so.
  Outcome play(double seconds, const std::function<Controls()>& controls, const std::function<bool()>& done = {}) {
    for (long step = std::lround(seconds / kStep); step > 0 && game->outcome() == Outcome::Playing; --step) {
      game->step(controls());
      if (!game->news().empty()) news.push_back(game->news());
      if (done && done()) break;
    }
    return game->outcome();
  }
  Outcome hold(double seconds, const Controls& controls = {}) {
    return play(seconds, [&] { return controls; });
  }
  Outcome autoplay(double seconds, const std::function<bool()>& done = {}) {
    return play(
        seconds, [&] { return game->autopilot(); }, done);
  }

  [[nodiscard]] double figure(std::string_view key) const {
    const Result result = game->result();
    const auto found = std::ranges::find(result.figures, key, &Figure::key);
    REQUIRE(found != result.figures.end());
    return found->value;
  }
  [[nodiscard]] long heard(std::string_view words) const { return std::ranges::count(news, words); }
  [[nodiscard]] long cars_of(Role role) const { return std::ranges::count(game->world().cars(), role, &Car::role); }
  [[nodiscard]] const Car& driven() const { return game->world().player(); }

  std::unique_ptr<Game> game;
  std::vector<std::string> news;
};

}  // namespace bitumen::sim
