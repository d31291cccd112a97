#include "runtime/sim/recordings.hpp"

#include <sstream>

#include "formats/file.hpp"
#include "formats/json_values.hpp"
#include "runtime/sim/car_state.hpp"
#include "runtime/sim/float_json.hpp"

namespace bitumen::sim {
namespace {

using Json = FloatJson;

constexpr int kFormat = 1;
constexpr size_t kMostBytes = 64 << 20;

std::string line_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

/// A level's id need not be UTF-8, so it is compared as it is written.
std::string id_of(const Level& level) { return line_of(level.info ? level.info->id : ""); }

/// Enough of a race path to tell that it has changed.
std::string course_of(const Level& level) {
  if (!level.race) return "";
  const glm::vec3 start = level.race->at(0);
  return fmt::format("{:.1f} m from {:.1f}, {:.1f}, {:.1f}", level.race->length(), start.x, start.y, start.z);
}

Json heading(std::string_view kind, const Level& level, const CarModel& model) {
  return {{"format", kFormat}, {"kind", kind}, {"level", Json::parse(id_of(level))}, {"car", model.id}};
}

/// Returns `convert(heading, other lines)`, and adds the file's name to whatever goes wrong.
template <class Convert>
auto read_lines(const std::filesystem::path& file, std::string_view kind, Convert&& convert) {
  std::istringstream text(read_file(file, kMostBytes));
  std::string first;
  std::getline(text, first);
  std::vector<std::string> lines;
  for (std::string line; std::getline(text >> std::ws, line);) {
    if (line.ends_with('\r')) line.pop_back();
    if (lines.size() > 2 * Replay::kMostSteps) throw DataError(fmt::format("{}: is too long", file.string()));
    lines.push_back(std::move(line));
  }
  try {
    const Json head = Json::parse(first);
    if (head.at("kind") != kind || head.at("format") != kFormat) {
      throw DataError(fmt::format("not a {} of format {}", kind, kFormat));
    }
    return convert(head, lines);
  } catch (const Json::exception& error) {
    throw DataError(fmt::format("{}: not a {}: {}", file.string(), kind, error.what()));
  } catch (const DataError& error) {
    throw DataError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

/// So that none can fail in mid-game.
void check_states(const std::vector<std::string>& states, const CarModel& model) {
  Car car{.model = &model};
  for (const std::string& state : states) restore_car(state, car);
}

constexpr std::array kButtons = {&Controls::drift, &Controls::boost, &Controls::reset, &Controls::use};

Json controls_json(const Controls& controls) {
  unsigned buttons = 0;
  for (size_t i = 0; i < kButtons.size(); ++i) buttons |= controls.*kButtons[i] ? 1U << i : 0;
  return {controls.throttle, controls.brake, controls.steer, buttons};
}

Controls controls_from(const Json& json) {
  Controls controls{json.at(0), json.at(1), json.at(2)};
  for (size_t i = 0; i < kButtons.size(); ++i) controls.*kButtons[i] = (json.at(3).get<unsigned>() >> i & 1U) != 0;
  return controls;
}

GameSettings settings_from(const Json& head) {
  GameSettings settings{.mode = head.at("mode"), .car = head.at("car"), .event = head.at("event")};
  if (std::ranges::count(mode_names(), settings.mode) == 0) {
    throw DataError(fmt::format("there is no mode '{}'", settings.mode));
  }
  settings.world.seed = head.at("seed");
  read_number(head, "traffic", 0, WorldSettings::kMostTraffic, settings.world.traffic);
  return settings;
}

}  // namespace

void write_replay(const std::filesystem::path& file, const Level& level, const Fleet& fleet, const Replay& replay) {
  const GameSettings& settings = replay.settings;
  Json head = heading("replay", level, fleet.find(settings.car));
  head.update({{"mode", settings.mode},
               {"event", settings.event},
               {"seed", settings.world.seed},
               {"traffic", settings.world.traffic}});
  std::string text = line_of(head);
  for (size_t step = 0; step < replay.controls.size(); ++step) {
    if (step % Replay::kStepsPerState == 0) text += replay.states[step / Replay::kStepsPerState] + '\n';
    text += line_of(controls_json(replay.controls[step]));
  }
  replace_file(file, text);
}

Replay read_replay(const std::filesystem::path& file, const Level& level, const Fleet& fleet) {
  return read_lines(file, "replay", [&](const Json& head, std::vector<std::string>& lines) {
    if (const std::string id = head.at("level"); line_of(id) != id_of(level)) {
      throw DataError(fmt::format("was played in the level '{}', not in {}", id, level.folder.string()));
    }
    Replay replay{settings_from(head)};
    for (std::string& line : lines) {
      if (replay.controls.size() == replay.states.size() * Replay::kStepsPerState) {
        replay.states.push_back(std::move(line));
      } else {
        replay.controls.push_back(controls_from(Json::parse(line)));
      }
    }
    if (replay.controls.empty()) throw DataError("holds no steps");
    replay.states.resize((replay.controls.size() - 1) / Replay::kStepsPerState + 1);
    check_states(replay.states, fleet.find(replay.settings.car));
    return replay;
  });
}

void write_lap(const std::filesystem::path& file, const Level& level, const Lap& lap) {
  Json head = heading("lap", level, *lap.model);
  head.update({{"course", course_of(level)}, {"steps", lap.steps}});
  replace_file(file, fmt::format("{}{}\n", line_of(head), fmt::join(lap.states, "\n")));
}

std::optional<Lap> read_lap(const std::filesystem::path& file, const Level& level, const Fleet& fleet) {
  return read_lines(file, "lap", [&](const Json& head, std::vector<std::string>& lines) -> std::optional<Lap> {
    if (head.at("course") != course_of(level)) return std::nullopt;
    Lap lap{&fleet.find(head.at("car").get<std::string>()), head.at("steps"), std::move(lines)};
    if (lap.states.size() != lap.steps / Lap::kStepsPerState + 1) throw DataError("is cut short");
    check_states(lap.states, *lap.model);
    return lap;
  });
}

}  // namespace bitumen::sim
