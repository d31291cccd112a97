#include "runtime/sim/solids.hpp"

#include <glm/geometric.hpp>
#include <glm/gtx/intersect.hpp>

#include "formats/glb_reader.hpp"
#include "runtime/sim/pose.hpp"

namespace bitumen::sim {

Solids::Solids(Patch own, std::shared_ptr<Sectors> sectors)
    : own_(std::move(own)), sectors_(std::move(sectors)), extent_(sectors_ ? sectors_->extent() : own_.grid.extent()) {
  if (own_.faces.empty()) return;
  extent_.add(own_.grid.extent().low);
  extent_.add(own_.grid.extent().high);
}

void Solids::prepare(glm::vec3 place) const {
  constexpr float kAheadMetres = 400;
  if (sectors_) sectors_->prepare(Bounds::around(place, kAheadMetres));
}

std::optional<RayHit> Solids::cast(glm::vec3 from, glm::vec3 to) const {
  const glm::vec3 way = unit(to - from);
  float nearest = distance(from, to);
  std::optional<Face> found;
  each_in(Bounds::of(from, to), [&](const Face& face, size_t /*number*/) {
    const auto& [a, b, c] = face.corners;
    glm::dvec2 share;
    double along = 0;
    // In floats, a ray can slip between two long triangles.
    if (glm::intersectRayTriangle<double, glm::defaultp>(from, way, a, b, c, share, along) && along >= 0 &&
        along < nearest) {
      nearest = static_cast<float>(along);
      found = face;
    }
  });
  if (!found) return std::nullopt;
  const auto& [a, b, c] = found->corners;
  const glm::vec3 normal = unit(cross(b - a, c - a));
  return RayHit{from + way * nearest, dot(normal, way) > 0 ? -normal : normal, nearest, found->surface};
}

Solids::Patch patch_of(const Asset& asset) {
  constexpr float kCellMetres = 6;
  Model model;
  flatten(asset, model);
  Solids::Patch solids;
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
