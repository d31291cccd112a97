#include <fmt/core.h>
#include <simdjson.h>

#include "pipeline/osm/ids.hpp"
#include "pipeline/osm/json_parts.hpp"

namespace bitumen {
namespace {

using Json = simdjson::dom::element;
using List = simdjson::dom::array;
/// A value, or an error that each later step hands on.
using Field = simdjson::simdjson_result<Json>;

bool is_absent(const Field& field) { return field.error() != simdjson::SUCCESS || field.is_null(); }

/// Any other value as it is written.
std::string text_of(const Field& field) {
  if (std::string_view text; field.get(text) == simdjson::SUCCESS) return std::string(text);
  return is_absent(field) ? "" : simdjson::minify(field.value_unsafe());
}

std::int64_t id_of(const Field& field) {
  if (std::int64_t id = 0; field.get(id) == simdjson::SUCCESS) return id;
  throw DataError("has an element whose id is missing or not a whole number");
}

double number_at(Json object, std::string_view key) {
  if (double number = 0; object[key].get(number) == simdjson::SUCCESS) return number;
  throw DataError(fmt::format("is not Overpass JSON: \"{}\" is missing or not a number", key));
}

std::vector<Json> list_at(Json object, std::string_view key) {
  std::vector<Json> items;
  const Field field = object[key];
  if (is_absent(field)) return items;
  List list;
  if (field.get(list) != simdjson::SUCCESS)
    throw DataError(fmt::format("is not Overpass JSON: \"{}\" is not a list", key));
  items.reserve(list.size());
  for (const Json item : list) items.push_back(item);
  return items;
}

std::optional<Location> location_of(Json point) {
  if (point["lat"].error() != simdjson::SUCCESS) return std::nullopt;
  return Location::of({number_at(point, "lon"), number_at(point, "lat")});
}

NodeList nodes_of(Json way, ElementSink& sink) {
  const std::vector<Json> ids = list_at(way, "nodes");
  const std::vector<Json> geometry = list_at(way, "geometry");
  NodeList nodes;
  for (size_t i = 0; i < std::max(ids.size(), geometry.size()); ++i) {
    nodes.add(i < ids.size() ? std::optional(id_of(Json(ids[i]))) : std::nullopt,
              i < geometry.size() ? location_of(geometry[i]) : std::nullopt, sink);
  }
  return nodes;
}

std::vector<Member> members_of(Json relation, ElementSink& sink) {
  std::vector<Member> members;
  for (const Json member : list_at(relation, "members")) {
    members.push_back({{member_type(text_of(member["type"])), id_of(member["ref"])}, text_of(member["role"])});
    const NodeList nodes = nodes_of(member, sink);
    if (!nodes.ids().empty()) sink.way({.id = members.back().id.number}, nodes.ids());
  }
  return members;
}

std::string tags_of(Json object) {
  std::string packed;
  if (simdjson::dom::object tags; object["tags"].get(tags) == simdjson::SUCCESS) {
    for (const auto [key, value] : tags) append_tag(packed, key, text_of(Json(value)));
  }
  return packed;
}

void read_element(Json object, ElementSink& sink) {
  const std::optional<OsmType> type = type_named(text_of(object["type"]));
  if (bool visible = true; !type || (object["visible"].get(visible) == simdjson::SUCCESS && !visible)) return;
  const std::string tags = tags_of(object);
  Element element{.id = id_of(object["id"]), .tags = tags};
  if (std::uint64_t version = 0; object["version"].get(version) == simdjson::SUCCESS) element.version = version;
  if (type == OsmType::Way) sink.way(element, nodes_of(object, sink).ids());
  if (type == OsmType::Relation) sink.relation(element, members_of(object, sink));
  if (type != OsmType::Node) return;
  if (const std::optional<Location> at = location_of(object)) sink.node(element, *at);
}

/// One member of the root.
void read_section(std::string_view key, Json value, ElementSink& sink) {
  if (key == "remark" || key == "error") check_remark(text_of(Json(value)));
  if (key == "osm3s") sink.date(text_of(value["timestamp_osm_base"]));
  if (key == "bounds" && value.is_object()) {
    sink.bounds({number_at(value, "minlon"), number_at(value, "minlat"), number_at(value, "maxlon"),
                 number_at(value, "maxlat")});
  }
  if (List elements; value.get(elements) == simdjson::SUCCESS) {
    for (const Json element : elements) read_element(element, sink);
  }
}

}  // namespace

void read_json(const TextSource& source, ElementSink& sink) {
  simdjson::dom::parser parser;
  bool has_elements = false;
  for (JsonParts parts(source); parts.advance();) {
    simdjson::dom::object root;
    if (const simdjson::error_code error = parser.parse(parts.part()).get(root)) {
      parts.refuse(fmt::format("is not valid JSON: {}", simdjson::error_message(error)));
    }
    for (const auto [key, value] : root) {
      has_elements = has_elements || key == "elements";
      read_section(key, value, sink);
    }
  }
  if (!has_elements) throw DataError("is JSON, but not from Overpass: it has no \"elements\"");
}

}  // namespace bitumen
