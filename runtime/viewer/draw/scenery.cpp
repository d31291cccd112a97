#include "runtime/viewer/draw/scenery.hpp"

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

}  // namespace

Scenery make_scenery(const Asset& asset, const std::string& file) {
  Palette palette(asset.materials, asset.images, file);
  std::vector<Nodes> copies(asset.meshes.size());
  Nodes merged;
  for (const Asset::Node& node : asset.nodes) {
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
  scenery.box = scenery.fixed.box();
  for (const Crowd& crowd : scenery.crowds) {
    for (const Crowd::Group& group : crowd.groups) scenery.box.add(group.box);
  }
  if (scenery.box.empty()) scenery.box.add(glm::vec3(0));
  return scenery;
}

}  // namespace bitumen::viewer
