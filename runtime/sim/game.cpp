#include "runtime/sim/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/error.hpp"
#include "formats/json_text.hpp"
#include "runtime/sim/cruise.hpp"

namespace bitumen::sim {
namespace {

struct ModeEntry {
  std::string_view name;
  std::unique_ptr<Mode> (*make)();
};

template <class Rules>
std::unique_ptr<Mode> make() {
  return std::make_unique<Rules>();
}

constexpr std::array kModes = {ModeEntry{"cruise", make<Cruise>}};

std::unique_ptr<Mode> make_mode(std::string_view name) {
  const auto* found = std::ranges::find(kModes, name, &ModeEntry::name);
  if (found != kModes.end()) return found->make();
  throw UsageError(fmt::format("there is no mode '{}'; the modes are: {}", name, fmt::join(mode_names(), ", ")));
}

WorldSettings prepared(const Mode& mode, WorldSettings settings) {
  mode.prepare(settings);
  return settings;
}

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

}  // namespace

std::vector<std::string> mode_names() {
  std::vector<std::string> names;
  names.reserve(kModes.size());
  for (const ModeEntry& entry : kModes) names.emplace_back(entry.name);
  return names;
}

Game::Game(const Level& level, const Fleet& fleet, const GameSettings& settings)
    : mode_(make_mode(settings.mode)),
      world_(level, fleet, fleet.find(settings.car), prepared(*mode_, settings.world)) {
  mode_->start(world_);
}

void Game::step(const Controls& controls) {
  world_.step(controls);
  if (outcome_ == Outcome::Playing) outcome_ = mode_->judge(world_);
}

Controls Game::autopilot() {
  if (!autopilot_) autopilot_ = mode_->autopilot(world_);
  return autopilot_->drive(world_, world_.player());
}

std::string play_to_json(const Level& level, const Fleet& fleet, const GameSettings& settings, double seconds) {
  constexpr std::array<std::string_view, 3> kOutcomeNames = {"timeout", "won", "lost"};
  Game game(level, fleet, settings);
  Tally tally;
  while (game.outcome() == Outcome::Playing && game.world().seconds() < seconds - kStep / 2) {
    game.step(game.autopilot());
    tally.add(game.world());
  }
  const Car& player = game.world().player();
  std::string json = fmt::format(
      R"({{"mode":{},"outcome":"{}","car":{},"seed":{},"seconds":{:.2f},"distance_m":{:.1f},"top_speed_kmh":{:.1f},)"
      R"("damage":{:.3f},"resets":{},"impacts":{},"wrecks":{},"takedowns":{},"near_misses":{})",
      json_string(settings.mode), kOutcomeNames[static_cast<size_t>(game.outcome())], json_string(player.model->id),
      settings.world.seed, game.world().seconds(), player.odometer, tally.top_speed * 3.6, player.damage, player.resets,
      tally.impacts, tally.wrecks, tally.takedowns, tally.near_misses);
  for (const Figure& figure : game.mode().figures(game.world())) {
    json += fmt::format(R"(,"{}":{})", figure.key, std::round(figure.value * 100) / 100);
  }
  return json + '}';
}

}  // namespace bitumen::sim
