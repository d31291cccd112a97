#include "formats/glb_reader.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

namespace bitumen {
namespace {

void add_mesh(const Asset& asset, const Asset::Node& node, const Asset::Mesh& mesh, Model& model) {
  const bool mirrored = glm::determinant(node.world) < 0;
  std::vector<glm::vec3> points;
  for (const Asset::Part& part : mesh.parts) {
    const auto index = static_cast<std::uint32_t>(model.parts.size());
    const Asset::Material& material = asset.materials[part.material];
    model.parts.push_back({node.marker.name, material.name, material.has_surface, material.surface,
                           node.collision != Collision::None, !node.cells.empty()});
    points.clear();
    for (const Vertex& vertex : part.vertices) points.emplace_back(node.world * glm::dvec4(vertex.position, 1));
    const std::vector<std::uint32_t>& order = part.indices;
    for (size_t i = 0; i < order.size(); i += 3) {
      Model::Face face{{points[order[i]], points[order[i + 1]], points[order[i + 2]]}, index};
      if (mirrored) std::swap(face.corners[1], face.corners[2]);
      model.faces.push_back(face);
    }
  }
}

size_t count_faces(const Asset& asset) {
  size_t faces = 0;
  for (const Asset::Node& node : asset.nodes) {
    if (!node.mesh) continue;
    for (const Asset::Part& part : asset.meshes[*node.mesh].parts) faces += part.indices.size() / 3;
  }
  return faces;
}

}  // namespace

void flatten(const Asset& asset, Model& model) {
  if (model.faces.empty()) model.faces.reserve(count_faces(asset));
  const size_t first_node = model.nodes.size();
  for (const Asset::Node& node : asset.nodes) {
    model.nodes.push_back({node.marker, node.mesh.has_value(), node.children});
    for (size_t& child : model.nodes.back().children) child += first_node;
    if (node.mesh) add_mesh(asset, node, asset.meshes[*node.mesh], model);
  }
  std::ranges::copy(asset.required_extensions, std::back_inserter(model.required_extensions));
}

void read_glb(const std::filesystem::path& path, Model& model) {
  flatten(read_asset(path, AssetDetail::Outline), model);
}

}  // namespace bitumen
