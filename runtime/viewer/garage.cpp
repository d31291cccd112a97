#include "runtime/viewer/garage.hpp"

namespace bitumen::viewer {
namespace {

Palette palette_of(const sim::CarModel& model) {
  Palette palette(model.materials, model.images, model.folder / kCarGlbFile);
  for (size_t i = 0; i < model.materials.size(); ++i) {
    if (model.materials[i].name.starts_with(kPaintMaterial)) palette.set_shading(i, Shading::CarPaint);
    if (model.materials[i].name == kTailLightMaterial) palette.set_shading(i, Shading::BrakeLight);
  }
  return palette;
}

/// The mean direction of the faces round each vertex.
std::vector<glm::vec3> face_normals(const Asset::Part& part) {
  std::vector<glm::vec3> normals(part.vertices.size(), glm::vec3(0));
  for (size_t i = 0; i + 2 < part.indices.size(); i += 3) {
    const auto corner = [&](size_t which) { return part.vertices[part.indices[i + which]].position; };
    const glm::vec3 normal = cross(corner(1) - corner(0), corner(2) - corner(0));
    for (size_t which = 0; which < 3; ++which) normals[part.indices[i + which]] += normal;
  }
  for (glm::vec3& normal : normals) normal = sim::unit(normal);
  return normals;
}

/// The cage bends metal smoothly, and real metal buckles. This depends on place alone, so that seams stay shut.
glm::vec3 buckle(glm::vec3 position, float travel) {
  constexpr float kShareOfTravel = 0.2;
  constexpr float kDeepest = 0.04;
  constexpr glm::mat3 kWaves(7.3, 11.9, 5.1, 9.7, -4.3, 12.7, 13.1, 14.9, -6.1);
  return glm::sin(kWaves * position) * std::min(kShareOfTravel * travel, kDeepest);
}

Asset::Part dented(Asset::Part part, const sim::Dents& dents, size_t first_vertex) {
  const std::vector<glm::vec3> before = face_normals(part);
  for (size_t i = 0; i < part.vertices.size(); ++i) {
    const glm::vec3 shift = dents.shift(first_vertex + i);
    part.vertices[i].position += shift + buckle(part.vertices[i].position, length(shift));
  }
  const std::vector<glm::vec3> after = face_normals(part);
  for (size_t i = 0; i < part.vertices.size(); ++i) part.vertices[i].normal += after[i] - before[i];
  return part;
}

void add_piece(MeshDraft& draft, const Palette& palette, const sim::Piece& piece, const sim::Dents* dents) {
  const size_t start = draft.vertices.size();
  const bool is_wheel = piece.kind == sim::PieceKind::Wheel;
  size_t cage_vertex = piece.first_vertex;
  for (const Asset::Part& part : piece.parts) {
    palette.add(draft, dents != nullptr && !is_wheel ? dented(part, *dents, cage_vertex) : part);
    cage_vertex += part.vertices.size();
  }
  if (!is_wheel) return;
  draft.hubs[piece.corner] = piece.middle();
  for (size_t i = start; i < draft.vertices.size(); ++i) draft.vertices[i].finish.w = piece.corner + 1;
}

}  // namespace

Garage::Stall& Garage::stall_of(const sim::CarModel& model) {
  if (!stalls_.contains(&model)) stalls_.emplace(&model, Stall{palette_of(model)});
  return stalls_.at(&model);
}

const Mesh& Garage::whole(const sim::CarModel& model) {
  Stall& stall = stall_of(model);
  if (stall.whole) return *stall.whole;
  MeshDraft draft;
  for (const sim::Piece& part : model.pieces) add_piece(draft, stall.palette, part, nullptr);
  return stall.whole.emplace(draft);
}

const Mesh& Garage::ghost(const sim::CarModel& model) {
  Stall& stall = stall_of(model);
  if (stall.ghost) return *stall.ghost;
  std::vector<Asset::Material> materials;
  for (const Asset::Material& material : model.materials) {
    const float light = material.name == kGlassMaterial ? 0.2F : 1;
    materials.push_back({.colour = {glm::vec3(0.1, 0.45, 0.8) * light, 0.22},
                         .emissive = glm::vec3(0.04, 0.3, 0.55) * light,
                         .roughness = 0.3,
                         .alpha = Asset::Alpha::Blend});
  }
  const Palette palette(materials, {}, "");
  MeshDraft draft;
  for (const sim::Piece& part : model.pieces) add_piece(draft, palette, part, nullptr);
  return stall.ghost.emplace(draft);
}

const Mesh& Garage::piece(const sim::CarModel& model, size_t index) {
  Stall& stall = stall_of(model);
  if (const auto found = stall.pieces.find(index); found != stall.pieces.end()) return found->second;
  MeshDraft draft;
  add_piece(draft, stall.palette, model.pieces[index], nullptr);
  // A loose panel shows its back.
  MeshDraft both_sides{draft.vertices};
  for (const auto& [state, chunks] : draft.chunks) {
    DrawState two_sided = state;
    two_sided.double_sided = true;
    both_sides.chunks[two_sided][both_sides.chunks[two_sided].size()] = chunks.at(0);
  }
  return stall.pieces.emplace(index, Mesh(both_sides)).first->second;
}

Mesh Garage::battered(const sim::Car& car) {
  const Palette& palette = stall_of(*car.model).palette;
  MeshDraft draft;
  for (size_t i = 0; i < car.model->pieces.size(); ++i) {
    if (i >= car.shed.size() || !car.shed[i]) add_piece(draft, palette, car.model->pieces[i], &car.dents);
  }
  return Mesh(draft);
}

}  // namespace bitumen::viewer
