#include "formats/junctions.hpp"

#include "formats/json_text.hpp"
#include "formats/path_json.hpp"

namespace bitumen {
namespace {

using Json = nlohmann::json;

/// Metres a second, which is past any car's top speed.
constexpr double kFastestStart = 300;

std::string stream_text(const Stream& stream) {
  return fmt::format("\n      {{\"count\": {}, \"gap\": {}, \"lead\": {}, \"speed\": {}, \"path\": {}}}", stream.count,
                     rounded_json(stream.gap), rounded_json(stream.lead), rounded_json(stream.speed),
                     rounded_json(stream.path));
}

std::string event_text(const CrashEvent& event) {
  std::string text =
      fmt::format(R"(
  {{
    "id": {}, "name": {}, "streets": [{}],
    "centre": {}, "arrival": {},
    "launch": {{"speed": {}, "path": {}}},
    "streams": [{}])",
                  json_string(event.id), json_string(event.name), joined(event.streets, ", ", json_string),
                  rounded_json(event.centre), rounded_json(event.arrival), rounded_json(event.launch.speed),
                  rounded_json(event.launch.path), joined(event.streams, ",", stream_text));
  if (event.delay != 0) text += ",\n    \"delay\": " + rounded_json(event.delay);
  if (const auto& medals = event.medals) {
    text += fmt::format(",\n    \"medals\": {{\"bronze\": {}, \"silver\": {}, \"gold\": {}}}", medals->bronze,
                        medals->silver, medals->gold);
  }
  if (!event.fleet.empty()) text += ",\n    \"fleet\": " + json_string(event.fleet);
  if (!event.fault.empty()) text += ",\n    \"fault\": " + json_string(event.fault);
  return text + "\n  }";
}

double speed_from(const Json& object) {
  double speed = 0;
  read_number(object, "speed", 0, kFastestStart, speed);
  return speed;
}

/// Metres or seconds, either way.
double amount_from(const Json& object, std::string_view key) {
  double amount = 0;
  read_number(object, key, -kFarthestPoint, kFarthestPoint, amount);
  return amount;
}

CrashEvent event_from(const Json& item) {
  const Json& launch = item.at("launch");
  CrashEvent event{.id = item.at("id"),
                   .name = item.value("name", ""),
                   .streets = item.at("streets"),
                   .centre = point_from(item.at("centre")),
                   .arrival = amount_from(item, "arrival"),
                   .launch = {path_from(launch.at("path")), speed_from(launch)},
                   .delay = amount_from(item, "delay"),
                   .fleet = item.value("fleet", "")};
  for (const Json& stream : item.at("streams")) {
    event.streams.push_back({path_from(stream.at("path")), stream.value("count", 0), amount_from(stream, "gap"),
                             amount_from(stream, "lead"), speed_from(stream)});
  }
  if (const auto medals = item.find("medals"); medals != item.end()) {
    event.medals = Medals{medals->at("bronze"), medals->at("silver"), medals->at("gold")};
  }
  return event;
}

}  // namespace

std::string why_dropped(std::string_view id, std::string_view fault) {
  return fmt::format("the event '{}' cannot be won, and is dropped: {}", id, fault);
}

std::string to_json(const std::vector<CrashEvent>& events) {
  std::vector<CrashEvent> sound;
  std::vector<CrashEvent> dropped;
  for (const CrashEvent& event : events) (event.fault.empty() ? sound : dropped).push_back(event);
  std::string text = fmt::format("{{\"format\": {}, \"events\": [{}\n]", kRoutesFormat, joined(sound, ",", event_text));
  if (!dropped.empty()) text += fmt::format(", \"dropped\": [{}\n]", joined(dropped, ",", event_text));
  return text + "}\n";
}

std::vector<CrashEvent> read_junctions(const std::filesystem::path& path) {
  return read_routes(path, [](const Json& document) {
    std::vector<CrashEvent> events;
    for (const Json& item : document.at("events")) events.push_back(event_from(item));
    for (const Json& item : document.value("dropped", Json::array())) {
      events.emplace_back(event_from(item)).fault = item.at("fault");
    }
    return events;
  });
}

}  // namespace bitumen
