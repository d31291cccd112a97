#include "pipeline/verify/conventions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace bitumen::verify {
namespace {

void add(Findings& findings, std::string_view subject, std::string cause) {
  findings.push_back({.flaw = Flaw::Convention, .cause = std::move(cause), .subject = std::string(subject)});
}

void check_names(const Model& model, Findings& findings) {
  std::vector<std::string_view> names;
  for (const Model::Node& node : model.nodes) {
    if (!node.marker.name.empty()) names.emplace_back(node.marker.name);
    if (node.has_mesh && is_marker_name(node.marker.name))
      add(findings, node.marker.name, "a marker must have no mesh");
  }
  std::ranges::sort(names);
  for (auto twin = names.begin(); (twin = std::adjacent_find(twin, names.end())) != names.end();) {
    add(findings, *twin, "more than one node has this name");
    twin = std::upper_bound(twin, names.end(), *twin);
  }
}

void check_materials(const Model& model, Findings& findings) {
  std::set<std::string> unsaid;
  for (const Model::Part& part : model.parts) {
    if (part.solid && !part.has_surface) unsaid.insert(part.material.empty() ? part.node : part.material);
    if (part.solid && part.surface == Surface::Paint) add(findings, part.node, "paint must not be solid");
  }
  for (const std::string& name : unsaid) add(findings, name, "a solid needs a material with extras.surface");
  if (std::ranges::none_of(model.parts, [](const auto& part) { return part.solid && part.surface == Surface::Road; })) {
    add(findings, kLevelGlbFile, "no solid road: name a node ...-col, and give its material the surface \"road\"");
  }
}

void check_gameplay(const WrittenLevel& level, Findings& findings) {
  if (level.find_node("Spawn") == nullptr) add(findings, kLevelGlbFile, "no empty node named Spawn");
  const Model::Node* race = level.find_node("RacePath");
  if (race != nullptr && race->children.size() < 3) add(findings, "RacePath", "a loop needs at least three children");
  if ((level.find_node("DragStart") == nullptr) != (level.find_node("DragEnd") == nullptr)) {
    add(findings, kLevelGlbFile, "a drag strip needs both DragStart and DragEnd");
  }
}

}  // namespace

Findings check_conventions(const WrittenLevel& level) {
  Findings findings;
  for (const std::string& extension : level.model.required_extensions) {
    add(findings, kLevelGlbFile, fmt::format("requires the extension {}; a level must load with none", extension));
  }
  check_names(level.model, findings);
  check_materials(level.model, findings);
  check_gameplay(level, findings);
  return findings;
}

}  // namespace bitumen::verify
