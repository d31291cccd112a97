#include "runtime/viewer/draw/scenery.hpp"

#include <set>

#include "formats/cells.hpp"

namespace bitumen::viewer {
namespace {

/// Fewer copies than this are not worth a draw call of their own.
constexpr size_t kSmallestCrowd = 8;
constexpr double kGroupMetres = 128;

using Nodes = std::vector<const Asset::Node*>;

Crowd make_crowd(const Palette& palette, const Asset::Mesh& mesh, const Nodes& nodes) {
  MeshDraft draft;
  for (const Asset::Part& part : mesh.parts) palette.add(draft, part);
  Crowd crowd{Mesh(draft)};
  std::map<std::pair<double, double>, Crowd::Group> groups;
  for (const Asset::Node* node : nodes) {
    const glm::dvec4 cell = glm::floor(node->world[3] / kGroupMetres);
    Crowd::Group& group = groups[{cell.x, cell.z}];
    group.instances.push_back({glm::mat4x3(glm::mat4(node->world))});
    group.box.add(crowd.mesh.box().placed(node->world));
  }
  for (auto& [cell, group] : groups) crowd.groups.push_back(std::move(group));
  return crowd;
}

/// Adds the nodes that they are made of to `taken`.
std::vector<Breakable> make_breakables(const Palette& palette, const Asset& asset,
                                       std::set<const Asset::Node*>& taken) {
  std::map<std::string_view, const Asset::Node*> trims;
  for (const Asset::Node& node : asset.nodes) {
    if (node.mesh && node.marker.name.ends_with(kTrimSuffix)) trims[node.marker.name] = &node;
  }
  std::vector<Breakable> breakables;
  for (const Asset::Node& node : asset.nodes) {
    if (node.cells.empty()) continue;
    const std::string& name = node.marker.name;
    const auto trim = trims.find(name.substr(0, name.rfind('-')) + std::string(kTrimSuffix));
    MeshDraft draft;
    for (const Asset::Node* each : {&node, trim == trims.end() ? nullptr : trim->second}) {
      if (each == nullptr || !each->mesh) continue;
      for (const Asset::Part& part : asset.meshes[*each->mesh].parts) palette.add(draft, part, each->world);
      taken.insert(each);
    }
    breakables.push_back({name, Mesh(draft), std::move(draft)});
  }
  return breakables;
}

}  // namespace

Scenery make_scenery(const Asset& asset, const std::string& file, TextureShelf* shelf) {
  Palette palette(asset.materials, asset.images, file, shelf);
  std::vector<Nodes> copies(asset.meshes.size());
  Nodes merged;
  std::set<const Asset::Node*> taken;
  std::vector<Breakable> breakables = make_breakables(palette, asset, taken);
  for (const Asset::Node& node : asset.nodes) {
    if (taken.contains(&node)) continue;
    if (!node.mesh || node.collision == Collision::SolidUnseen || asset.meshes[*node.mesh].parts.empty()) continue;
    // An instance cannot turn its triangles inside out, as a mirrored node must.
    (glm::determinant(node.world) > 0 ? copies[*node.mesh] : merged).push_back(&node);
  }
  std::vector<Crowd> crowds;
  for (size_t mesh = 0; mesh < copies.size(); ++mesh) {
    if (copies[mesh].size() >= kSmallestCrowd) {
      crowds.push_back(make_crowd(palette, asset.meshes[mesh], copies[mesh]));
    } else {
      merged.insert(merged.end(), copies[mesh].begin(), copies[mesh].end());
    }
  }
  MeshDraft draft;
  for (size_t chunk = 0; chunk < merged.size(); ++chunk) {
    const Asset::Node& node = *merged[chunk];
    for (const Asset::Part& part : asset.meshes[*node.mesh].parts) palette.add(draft, part, node.world, chunk);
  }
  Scenery scenery{std::move(palette), Mesh(draft), std::move(crowds)};
  scenery.breakables = std::move(breakables);
  scenery.box = scenery.fixed.box();
  for (const Crowd& crowd : scenery.crowds) {
    for (const Crowd::Group& group : crowd.groups) scenery.box.add(group.box);
  }
  if (scenery.box.empty()) scenery.box.add(glm::vec3(0));
  return scenery;
}

}  // namespace bitumen::viewer
