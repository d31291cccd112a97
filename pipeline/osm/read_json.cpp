#include <fmt/core.h>

#include <istream>
#include <nlohmann/json.hpp>

#include "formats/error.hpp"
#include "pipeline/osm/limits.hpp"
#include "pipeline/osm/text_formats.hpp"
#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

using Json = nlohmann::json;

constexpr int kElementDepth = 2;

/// A `TextSource` as a stream, which refuses to run on for long without an element ending.
class SourceBuffer : public std::streambuf {
 public:
  explicit SourceBuffer(const TextSource& source) : source_(source) {}
  void element_ended() { element_bytes_ = 0; }
  [[nodiscard]] bool exhausted() const { return piece_.empty(); }

 private:
  int_type underflow() override {
    if (element_bytes_ > kMaxObjectBytes) {
      throw DataError(fmt::format("has an object of over {} MB", kMaxObjectBytes >> 20));
    }
    piece_ = source_();
    element_bytes_ += piece_.size();
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
  }

  const TextSource& source_;
  std::string piece_;
  size_t element_bytes_ = 0;
};

/// Null where the key is absent.
const Json& field(const Json& object, const char* key) {
  static const Json kAbsent;
  const auto found = object.find(key);
  return found == object.end() ? kAbsent : *found;
}

std::string text_of(const Json& value) {
  if (value.is_null()) return {};
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::int64_t id_of(const Json& value) {
  if (!value.is_number_integer()) throw DataError("has an element whose id is missing or not a whole number");
  return value.get<std::int64_t>();
}

std::optional<Location> location_of(const Json& point) {
  if (!point.contains("lat")) return std::nullopt;
  return Location::of({point.at("lon").get<double>(), point.at("lat").get<double>()});
}

NodeList nodes_of(const Json& way, ElementSink& sink) {
  const Json& ids = field(way, "nodes");
  const Json& geometry = field(way, "geometry");
  NodeList nodes;
  for (size_t i = 0; i < std::max(ids.size(), geometry.size()); ++i) {
    nodes.add(i < ids.size() ? std::optional(id_of(ids.at(i))) : std::nullopt,
              i < geometry.size() ? location_of(geometry.at(i)) : std::nullopt, sink);
  }
  return nodes;
}

std::vector<Member> members_of(const Json& relation, ElementSink& sink) {
  std::vector<Member> members;
  for (const Json& member : field(relation, "members")) {
    const std::optional<OsmType> type = type_named(text_of(field(member, "type")));
    if (!type) throw DataError("a member is not a node, way or relation");
    members.push_back({{*type, id_of(field(member, "ref"))}, text_of(field(member, "role"))});
    const NodeList nodes = nodes_of(member, sink);
    if (!nodes.ids().empty()) sink.way({.id = members.back().id.number}, nodes.ids());
  }
  return members;
}

void read_element(const Json& object, ElementSink& sink) {
  const std::optional<OsmType> type = type_named(text_of(field(object, "type")));
  if (!type || field(object, "visible") == false) return;
  std::string tags;
  for (const auto& tag : field(object, "tags").items()) append_tag(tags, tag.key(), text_of(tag.value()));
  const Json& version = field(object, "version");
  const Element element{id_of(field(object, "id")), version.is_number_unsigned() ? version.get<std::uint32_t>() : 0,
                        tags};
  if (type == OsmType::Way) sink.way(element, nodes_of(object, sink).ids());
  if (type == OsmType::Relation) sink.relation(element, members_of(object, sink));
  if (type != OsmType::Node) return;
  if (const std::optional<Location> at = location_of(object)) sink.node(element, *at);
}

void read_header(const Json& root, ElementSink& sink) {
  check_remark(text_of(field(root, "remark")));
  check_remark(text_of(field(root, "error")));
  if (!root.contains("elements")) throw DataError("is JSON, but not from Overpass: it has no \"elements\"");
  sink.date(text_of(field(field(root, "osm3s"), "timestamp_osm_base")));
  if (const Json& box = field(root, "bounds"); box.is_object()) {
    sink.bounds({box.at("minlon").get<double>(), box.at("minlat").get<double>(), box.at("maxlon").get<double>(),
                 box.at("maxlat").get<double>()});
  }
}

}  // namespace

void read_json(const TextSource& source, ElementSink& sink) {
  SourceBuffer buffer(source);
  std::istream stream(&buffer);
  // Each element is handed on and dropped as it ends, so the file is never whole in memory.
  const auto on_event = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > kMaxNesting) throw DataError(fmt::format("is nested more than {} deep", kMaxNesting));
    if (depth != kElementDepth || event != Json::parse_event_t::object_end) return true;
    read_element(parsed, sink);
    buffer.element_ended();
    return false;
  };
  try {
    read_header(Json::parse(stream, on_event), sink);
  } catch (const Json::parse_error& error) {
    throw DataError(fmt::format("is {} at byte {}", buffer.exhausted() ? "cut off" : "not valid JSON", error.byte));
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw DataError("is not Overpass JSON: " + clean_text(cause.substr(cause.find(']') + 1)));
  }
}

}  // namespace bitumen
