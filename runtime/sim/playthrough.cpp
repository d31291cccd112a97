#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/json_text.hpp"
#include "runtime/sim/replay.hpp"

/// A game that is played with no one watching, and its summary.
namespace bitumen::sim {
namespace {

/// The player's part in a game.
struct Tally {
  int impacts = 0;
  int wrecks = 0;
  int takedowns = 0;
  int near_misses = 0;
  float top_speed = 0;

  void add(const World& world) {
    top_speed = std::max(top_speed, world.player().body.speed());
    for (const Event& event : world.events()) {
      if (event.car != world.player().body.id) continue;
      impacts += event.kind == EventKind::Impact ? 1 : 0;
      wrecks += event.kind == EventKind::Wreck ? 1 : 0;
      takedowns += event.kind == EventKind::Takedown ? 1 : 0;
      near_misses += event.kind == EventKind::NearMiss ? 1 : 0;
    }
  }
};

/// The members that every mode has.
std::string common_members(const Game& game, std::uint64_t seed, const Tally& tally) {
  constexpr std::array<std::string_view, 4> kOutcomeNames = {"timeout", "won", "lost", "timeout"};
  const Car& player = game.world().player();
  return fmt::format(
      R"("mode":{},"outcome":"{}","car":{},"seed":{},"seconds":{:.2f},"distance_m":{:.1f},"top_speed_kmh":{:.1f},)"
      R"("damage":{:.3f},"resets":{},"impacts":{},"wrecks":{},"takedowns":{},"near_misses":{})",
      json_string(game.offer().mode), kOutcomeNames[static_cast<size_t>(game.outcome())], json_string(player.model->id),
      seed, game.world().seconds(), player.odometer, tally.top_speed * kKilometresAnHour, player.damage, player.resets,
      tally.impacts, tally.wrecks, tally.takedowns, tally.near_misses);
}

/// Each after a comma.
std::string result_members(const Result& result) {
  constexpr std::array<std::string_view, 4> kMedalNames = {"", "bronze", "silver", "gold"};
  std::string json;
  if (result.medal != Medal::None) {
    json += fmt::format(R"(,"medal":"{}")", kMedalNames[static_cast<size_t>(result.medal)]);
  }
  for (const Figure& figure : result.figures) {
    if (figure.key.empty()) continue;
    json += fmt::format(R"(,"{}":{})", figure.key, std::round(figure.value * 100) / 100);
  }
  return json;
}

}  // namespace

std::string play_to_json(const Level& level, const Fleet& fleet, const GameSettings& settings, double seconds,
                         Tape* tape) {
  Game game(level, fleet, settings);
  Tally tally;
  const bool replays = tape != nullptr && tape->replaying();
  while (game.outcome() == Outcome::Playing &&
         (replays ? tape->replaying() : game.world().seconds() < seconds - kStep / 2)) {
    const Controls controls = replays ? Controls{} : game.autopilot();
    tape != nullptr ? tape->step(game, controls) : game.step(controls);
    tally.add(game.world());
  }
  std::string json = '{' + common_members(game, settings.world.seed, tally);
  if (!game.offer().event.empty()) json += fmt::format(R"(,"event":{})", json_string(game.offer().event));
  if (replays) json += fmt::format(R"(,"corrections":{})", tape->corrections());
  return json + result_members(game.result()) + '}';
}

}  // namespace bitumen::sim
