#include "formats/junctions.hpp"

#include "formats/json_text.hpp"
#include "formats/path_json.hpp"

namespace bitumen {
namespace {

using nlohmann::json;

template <class Value>
std::string text_of(const Value& value) {
  std::string text;
  append_json(text, value);
  return text;
}

template <class Item, class Write>
std::string list_of(const std::vector<Item>& items, std::string_view separator, Write&& write) {
  std::string text;
  for (const Item& item : items) text.append(text.empty() ? "" : separator).append(write(item));
  return text;
}

std::string stream_text(const Stream& stream) {
  return fmt::format("\n      {{\"count\": {}, \"gap\": {}, \"lead\": {}, \"speed\": {}, \"path\": {}}}", stream.count,
                     text_of(stream.gap), text_of(stream.lead), text_of(stream.speed), text_of(stream.path));
}

std::string event_text(const CrashEvent& event) {
  std::string text =
      fmt::format(R"(
  {{
    "id": {}, "name": {}, "streets": [{}],
    "centre": {}, "arrival": {},
    "launch": {{"speed": {}, "path": {}}},
    "streams": [{}])",
                  json_string(event.id), json_string(event.name), list_of(event.streets, ", ", json_string),
                  text_of(event.centre), text_of(event.arrival), text_of(event.launch.speed),
                  text_of(event.launch.path), list_of(event.streams, ",", stream_text));
  if (event.delay != 0) text += ",\n    \"delay\": " + text_of(event.delay);
  if (const auto& medals = event.medals) {
    text += fmt::format(",\n    \"medals\": {{\"bronze\": {}, \"silver\": {}, \"gold\": {}}}", medals->bronze,
                        medals->silver, medals->gold);
  }
  if (!event.fleet.empty()) text += ",\n    \"fleet\": " + json_string(event.fleet);
  if (!event.fault.empty()) text += ",\n    \"fault\": " + json_string(event.fault);
  return text + "\n  }";
}

CrashEvent event_from(const json& item) {
  const json& launch = item.at("launch");
  CrashEvent event{.id = item.at("id"),
                   .name = item.value("name", ""),
                   .streets = item.at("streets"),
                   .centre = point_from(item.at("centre")),
                   .arrival = item.value("arrival", 0.0),
                   .launch = {path_from(launch.at("path")), launch.value("speed", 0.0)},
                   .delay = item.value("delay", 0.0),
                   .fleet = item.value("fleet", "")};
  for (const json& stream : item.at("streams")) {
    event.streams.push_back({path_from(stream.at("path")), stream.value("count", 0), stream.value("gap", 0.0),
                             stream.value("lead", 0.0), stream.value("speed", 0.0)});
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
  std::string text =
      fmt::format("{{\"format\": {}, \"events\": [{}\n]", kRoutesFormat, list_of(sound, ",", event_text));
  if (!dropped.empty()) text += fmt::format(", \"dropped\": [{}\n]", list_of(dropped, ",", event_text));
  return text + "}\n";
}

std::vector<CrashEvent> read_junctions(const std::filesystem::path& path) {
  return read_routes(path, [](const json& document) {
    std::vector<CrashEvent> events;
    for (const json& item : document.at("events")) events.push_back(event_from(item));
    for (const json& item : document.value("dropped", json::array())) {
      events.emplace_back(event_from(item)).fault = item.at("fault");
    }
    return events;
  });
}

}  // namespace bitumen
