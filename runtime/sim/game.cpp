#include "runtime/sim/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/error.hpp"
#include "runtime/sim/battle.hpp"
#include "runtime/sim/cruise.hpp"
#include "runtime/sim/derby.hpp"
#include "runtime/sim/drag.hpp"
#include "runtime/sim/junction.hpp"
#include "runtime/sim/outrun.hpp"
#include "runtime/sim/pursuit.hpp"
#include "runtime/sim/race.hpp"
#include "runtime/sim/rampage.hpp"
#include "runtime/sim/ride.hpp"
#include "runtime/sim/rivals.hpp"
#include "runtime/sim/road_rage.hpp"
#include "runtime/sim/tactics.hpp"

namespace bitumen::sim {
namespace {

constexpr int kCountdownSteps = 180;

struct ModeEntry {
  std::string_view name;
  std::string_view title;
  std::unique_ptr<Mode> (*make)(const CrashEvent* event);
  bool (*fits)(const Level& level) = nullptr;  ///< none if any level will do
  std::string_view needs;                      ///< what an unfit level lacks
  bool at_event = false;
  bool counts_down = true;
};

/// Rules that are made from a `CrashEvent` are offered at each of a level's events.
template <class Rules>
constexpr ModeEntry entry(std::string_view name, std::string_view title, bool (*fits)(const Level&) = nullptr,
                          std::string_view needs = "") {
  constexpr bool kAtEvent = std::is_constructible_v<Rules, const CrashEvent&>;
  const auto make = []([[maybe_unused]] const CrashEvent* event) -> std::unique_ptr<Mode> {
    if constexpr (kAtEvent) {
      return std::make_unique<Rules>(*event);
    } else {
      return std::make_unique<Rules>();
    }
  };
  return {name, title, make, fits, needs, kAtEvent, !std::is_same_v<Rules, Cruise>};
}

constexpr std::array kModes = {
    entry<Cruise>("cruise", "Cruise"),
    entry<Race>("race", "Race", has_loop, "a RacePath"),
    entry<Battle>("battle", "Battle", Battle::fits, "a RacePath, and pick-ups in battle.json"),
    entry<RoadRage>("road_rage", "Road Rage", has_loop, "a RacePath"),
    entry<Outrun>("outrun", "Outrun", has_loop, "a RacePath"),
    entry<Pursuit>("pursuit", "Pursuit", Pursuit::fits, "streets that span 500 m"),
    entry<Drag>("drag", "Drag", Drag::fits, "a strip from DragStart to DragEnd"),
    entry<Derby>("derby", "Derby", Derby::fits, "a DerbyRing with six places"),
    entry<Rampage>("crash", "Crash", Rampage::fits, "streets or parked cars"),
    entry<Ride>("ride", "Ride", Ride::fits, "a track, built from a track spec"),
    entry<Junction>("junction", "Junction"),
};

const ModeEntry& find_mode(std::string_view name) {
  const auto* found = std::ranges::find(kModes, name, &ModeEntry::name);
  if (found != kModes.end()) return *found;
  throw UsageError(fmt::format("there is no mode '{}'; the modes are: {}", name, fmt::join(mode_names(), ", ")));
}

Offer find_offer(const Level& level, const GameSettings& settings) {
  const ModeEntry& mode = find_mode(settings.mode);
  if (!mode.at_event && !settings.event.empty()) {
    throw UsageError(fmt::format("the mode {} takes no event; give --mode junction", mode.name));
  }
  std::vector<std::string> events;
  for (const Offer& offer : offers(level)) {
    if (offer.mode != mode.name) continue;
    if (settings.event.empty() || offer.event == settings.event) return offer;
    events.push_back(offer.event);
  }
  const std::string folder = level.folder.string();
  if (const auto event = std::ranges::find(level.events, settings.event, &CrashEvent::id);
      event != level.events.end()) {
    throw DataError(fmt::format("{}: {}", folder, why_dropped(event->id, event->fault)));
  }
  if (events.empty()) {
    throw DataError(
        fmt::format("{}: the mode {} needs {}", folder, mode.name, mode.at_event ? "an event" : mode.needs));
  }
  throw DataError(
      fmt::format("{}: has no event '{}'; its events are: {}", folder, settings.event, fmt::join(events, ", ")));
}

std::unique_ptr<Mode> make_mode(const Level& level, const Offer& offer) {
  const auto event = std::ranges::find(level.events, offer.event, &CrashEvent::id);
  return find_mode(offer.mode).make(event == level.events.end() ? nullptr : &*event);
}

WorldSettings prepared(const Mode& mode, WorldSettings settings) {
  mode.prepare(settings);
  return settings;
}

}  // namespace

std::vector<std::string> mode_names() {
  std::vector<std::string> names;
  names.reserve(kModes.size());
  for (const ModeEntry& entry : kModes) names.emplace_back(entry.name);
  return names;
}

std::vector<Offer> offers(const Level& level) {
  std::vector<Offer> all;
  for (const ModeEntry& mode : kModes) {
    if (mode.at_event) {
      for (const CrashEvent& event : level.events) {
        if (!event.fault.empty()) continue;
        all.push_back({std::string(mode.name), event.id, fmt::format("{}: {}", mode.title, event.name)});
      }
    } else if (mode.fits == nullptr || mode.fits(level)) {
      all.push_back({std::string(mode.name), "", std::string(mode.title)});
    }
  }
  return all;
}

Game::Game(const Level& level, const Fleet& fleet, const GameSettings& settings)
    : offer_(find_offer(level, settings)),
      mode_(make_mode(level, offer_)),
      world_(level, fleet, fleet.find(settings.car), prepared(*mode_, settings.world)),
      countdown_steps_(find_mode(offer_.mode).counts_down ? kCountdownSteps : 0) {
  mode_->start(world_);
}

void Game::step(const Controls& controls) {
  news_.clear();
  if (countdown_steps_ > 0) {
    if (--countdown_steps_ == 0) news_ = "GO!";
    return;
  }
  if (result_) {
    world_.step({.brake = ramp(world_.player().forward_speed(), 1, 2)});
    return;
  }
  world_.step(mode_->control(world_, controls));
  outcome_ = mode_->judge(world_);
  news_ = mode_->take_news();
  if (outcome_ != Outcome::Playing) result_ = mode_->result(world_, outcome_);
}

Controls Game::autopilot() {
  if (countdown_steps_ > 0 || result_) return {};
  if (!autopilot_) autopilot_ = mode_->autopilot(world_);
  return unless_blind(world_.player(), autopilot_->drive(world_, world_.player()));
}

}  // namespace bitumen::sim
