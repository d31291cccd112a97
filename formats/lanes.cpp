#include "formats/lanes.hpp"

#include <array>

#include "formats/json_text.hpp"
#include "formats/path_json.hpp"

namespace bitumen {
namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 3> kUseNames = {"street", "service", "mall"};
constexpr std::array<std::string_view, 4> kTurnNames = {"straight", "left", "right", "back"};

void append_number(std::string& text, std::string_view key, double number) {
  if (number == 0) return;
  text.append(",\"").append(key).append("\":");
  append_json(text, number);
}

void append_turns(std::string& text, const Lane& lane, size_t kind) {
  bool any = false;
  for (const Turn& turn : lane.turns) {
    if (static_cast<size_t>(turn.kind) != kind) continue;
    if (any) {
      text += ',';
    } else {
      text.append(",\"").append(kTurnNames[kind]).append("\":[");
    }
    text += std::to_string(turn.lane);
    any = true;
  }
  if (any) text += ']';
}

void append_lane(std::string& text, const Lane& lane) {
  text.append("{\"way\":").append(std::to_string(lane.way));
  if (!lane.name.empty()) text.append(",\"name\":").append(json_string(lane.name));
  if (lane.use != LaneUse::Street) text.append(R"(,"use":")").append(kUseNames[static_cast<size_t>(lane.use)]) += '"';
  append_number(text, "speed", lane.speed_limit);
  append_number(text, "entry", lane.entry);
  append_number(text, "exit", lane.exit);
  if (lane.light) text += fmt::format(",\"light\":[{},{}]", lane.light->signal, lane.light->phase);
  for (size_t kind = 0; kind < kTurnNames.size(); ++kind) append_turns(text, lane, kind);
  text += ",\"path\":";
  append_json(text, lane.path);
  text += '}';
}

Lane lane_from(const Json& item, size_t lanes, size_t signals) {
  Lane lane{.way = item.at("way"),
            .name = item.value("name", ""),
            .speed_limit = item.value("speed", 0.0),
            .path = path_from(item.at("path"))};
  if (item.contains("use")) lane.use = choice_from<LaneUse>(item["use"], "use", kUseNames);
  read_number(item, "entry", 0, kFarthestPoint, lane.entry);
  read_number(item, "exit", 0, kFarthestPoint, lane.exit);
  if (const auto light = item.find("light"); light != item.end()) {
    lane.light = Light{light->at(0), light->at(1)};
    if (lane.light->signal >= signals) throw DataError("a light belongs to no signal");
  }
  for (size_t kind = 0; kind < kTurnNames.size(); ++kind) {
    const auto targets = item.find(kTurnNames[kind]);
    if (targets == item.end()) continue;
    for (const Json& target : *targets) {
      lane.turns.push_back({target, static_cast<TurnKind>(kind)});
      if (lane.turns.back().lane >= lanes) throw DataError("a turn leads to no lane");
    }
  }
  return lane;
}

}  // namespace

std::string to_json(const LaneGraph& graph) {
  constexpr size_t kUsualLaneBytes = 200;
  std::string text = fmt::format("{{\"format\":{},\n\"signals\":", kRoutesFormat);
  text.reserve(graph.lanes.size() * kUsualLaneBytes);
  append_json(text, graph.signals);
  text += ",\n\"lanes\":[";
  for (size_t i = 0; i < graph.lanes.size(); ++i) append_lane(text += i == 0 ? "\n" : ",\n", graph.lanes[i]);
  text += "\n]}\n";
  return text;
}

LaneGraph read_lanes(const std::filesystem::path& path) {
  return read_routes(path, [](const Json& document) {
    LaneGraph graph;
    for (const Json& signal : document.at("signals")) graph.signals.push_back(point_from(signal));
    const Json& lanes = document.at("lanes");
    for (const Json& lane : lanes) graph.lanes.push_back(lane_from(lane, lanes.size(), graph.signals.size()));
    return graph;
  });
}

}  // namespace bitumen
