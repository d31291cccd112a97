#include "runtime/sim/solids.hpp"

#include <glm/geometric.hpp>
#include <glm/gtx/intersect.hpp>

#include "formats/glb_reader.hpp"
#include "runtime/sim/pose.hpp"

namespace bitumen::sim {

std::optional<RayHit> Solids::cast(glm::vec3 from, glm::vec3 to) const {
  const glm::vec3 way = unit(to - from);
  float nearest = distance(from, to);
  const Face* found = nullptr;
  grid.each_in(Bounds::of(from, to), [&](size_t index) {
    const auto& [a, b, c] = faces[index].corners;
    glm::dvec2 share;
    double along = 0;
    // In floats, a ray can slip between two long triangles.
    if (glm::intersectRayTriangle<double, glm::defaultp>(from, way, a, b, c, share, along) && along >= 0 &&
        along < nearest) {
      nearest = static_cast<float>(along);
      found = &faces[index];
    }
  });
  if (found == nullptr) return std::nullopt;
  const auto& [a, b, c] = found->corners;
  const glm::vec3 normal = unit(cross(b - a, c - a));
  return RayHit{from + way * nearest, dot(normal, way) > 0 ? -normal : normal, nearest, found->surface};
}

Solids solids_of(const Asset& asset) {
  constexpr float kCellMetres = 6;
  Model model;
  flatten(asset, model);
  Solids solids;
  std::vector<Bounds> boxes;
  solids.faces.reserve(model.faces.size());
  boxes.reserve(model.faces.size());
  for (const Model::Face& face : model.faces) {
    const Model::Part& part = model.parts[face.part];
    if (!part.solid || part.has_cells) continue;
    solids.faces.push_back({face.corners, part.surface.value_or(Surface::Road)});
    boxes.push_back(Bounds::of(face.corners));
  }
  solids.grid = Grid(std::move(boxes), kCellMetres);
  return solids;
}

}  // namespace bitumen::sim
