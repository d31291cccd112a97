#include "pipeline/record/facts.hpp"

#include <fmt/core.h>

#include <set>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "formats/file.hpp"
#include "pipeline/verify/faces.hpp"
#include "pipeline/verify/routes.hpp"

namespace bitumen {
namespace {

double to_centimetre(double metres) { return std::round(metres * 100) / 100 + 0.0; }

void add_position(Facts& facts, const std::string& what, glm::dvec3 position) {
  for (int axis = 0; axis < 3; ++axis) facts[fmt::format("{}: {}", what, "xyz"[axis])] = to_centimetre(position[axis]);
}

void add_materials(Facts& facts, const Model& model) {
  struct Amount {
    double triangles = 0;
    double square_metres = 0;
  };
  std::map<std::string, Amount> amounts;
  for (const Model::Face& face : model.faces) {
    const auto [a, b, c] = verify::corners_of(face);
    Amount& amount = amounts[model.parts[face.part].material];
    ++amount.triangles;
    amount.square_metres += glm::length(glm::cross(b - a, c - a)) / 2;
  }
  for (const auto& [material, amount] : amounts) {
    facts[fmt::format("material {}: triangles", material)] = amount.triangles;
    facts[fmt::format("material {}: square metres", material)] = std::round(amount.square_metres);
  }
}

/// Props are too many to record one by one, so each kind has a count and a mean position.
void add_markers(Facts& facts, const Model& model) {
  std::map<std::string, Path> groups;
  for (const Model::Node& node : model.nodes) {
    const std::string& name = node.marker.name;
    if (verify::is_prop(name)) {
      groups[name.substr(0, name.find('_') + 1) + '*'].push_back(node.marker.position);
    } else if (verify::is_marker_name(name)) {
      add_position(facts, "marker " + name, node.marker.position);
    }
    for (const size_t child : node.children) groups[name].push_back(model.nodes[child].marker.position);
  }
  for (const auto& [name, points] : groups) {
    glm::dvec3 sum(0);
    for (const glm::dvec3& point : points) sum += point;
    facts[fmt::format("markers {}: count", name)] = static_cast<double>(points.size());
    add_position(facts, fmt::format("markers {}: mean", name), sum / static_cast<double>(points.size()));
  }
}

void add_routes(Facts& facts, const verify::WrittenLevel& level) {
  double lane_metres = 0;
  for (const Lane& lane : level.lanes.lanes) lane_metres += verify::plan_length(lane.path);
  facts["lanes: count"] = static_cast<double>(level.lanes.lanes.size());
  facts["lanes: metres"] = std::round(lane_metres);
  for (const verify::Route& route : verify::routes_of(level)) {
    if (route.kind != verify::RouteKind::Player) continue;
    facts[fmt::format("route {}: metres", route.name)] = to_centimetre(verify::plan_length(route.path));
  }
  for (const CrashEvent& event : level.events) {
    double cars = 0;
    for (const Stream& stream : event.streams) cars += stream.count;
    add_position(facts, "event " + event.id, event.centre);
    facts[fmt::format("event {}: streams", event.id)] = static_cast<double>(event.streams.size());
    facts[fmt::format("event {}: cars", event.id)] = cars;
  }
}

}  // namespace

Facts measure_level(const std::filesystem::path& folder) {
  const verify::WrittenLevel level = verify::read_level(folder);
  Facts facts;
  for (const std::string& name : level.info.value().files) facts["file " + name] = digest_of(folder / name);
  add_materials(facts, level.model);
  add_markers(facts, level.model);
  add_routes(facts, level);
  return facts;
}

std::string digest_of(const std::filesystem::path& path) {
  std::string bytes;
  if (is_directory(path)) {
    const std::set<std::filesystem::path> entries(std::filesystem::directory_iterator(path), {});
    for (const std::filesystem::path& entry : entries) bytes += entry.filename().string() + digest_of(entry);
  } else {
    bytes = read_file(path, SIZE_MAX);
  }
  return fmt::format("{:016x}", XXH64(bytes.data(), bytes.size(), 0));
}

}  // namespace bitumen
