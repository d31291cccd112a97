#include "pipeline/geometry/surfaces.hpp"

#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kPatchCell = 128;
constexpr double kSteepestFooting = 0.7;
/// Twice the area in plan, in square metres, of the least face that is kept. A point on a sliver finds no ground.
constexpr double kSliverDoubleArea = 0.01;

std::array<Vec3, 3> corners_of(const Primitive& primitive, size_t first) {
  const auto corner = [&](size_t i) { return from_glb(primitive.vertices[primitive.indices[first + i]].position); };
  return {corner(0), corner(1), corner(2)};
}

bool is_ground(Surface surface) {
  return surface != Surface::Structure && surface != Surface::Wall && surface != Surface::Fitting;
}

}  // namespace

void Surfaces::Patch::file(std::span<const Face> all) {
  faces = {size_t{kCellsAcross} * kCellsAcross, [&](const auto& add) {
             for (const Face& face : all) {
               for (int y = face.low.y / kStepsPerCell; y <= face.high.y / kStepsPerCell; ++y) {
                 for (int x = face.low.x / kStepsPerCell; x <= face.high.x / kStepsPerCell; ++x)
                   add(y * kCellsAcross + x, face);
               }
             }
           }};
}

Surfaces::Patch Surfaces::patch_of(const Chunk& chunk, std::span<const MaterialLook> looks) {
  Patch patch;
  if (chunk.collision == Collision::SolidUnseen) return patch;
  std::vector<std::uint32_t> wanted;
  size_t triangles = 0;
  for (std::uint32_t index = 0; index < chunk.primitives.size(); ++index) {
    const Primitive& primitive = chunk.primitives[index];
    const Surface surface = looks[primitive.material].surface;
    // Nothing stands on a kerb's chamfer, which has many faces.
    if (surface == Surface::Paint || surface == Surface::Kerb) continue;
    wanted.push_back(index);
    triangles += primitive.indices.size() / 3;
    for (const Vertex& vertex : primitive.vertices) patch.extent.add(from_glb(vertex.position));
  }
  std::vector<Face> faces;
  faces.reserve(triangles);
  for (const std::uint32_t index : wanted) {
    const Primitive& primitive = chunk.primitives[index];
    for (std::uint32_t first = 0; first < primitive.indices.size(); first += 3) {
      const auto [a, b, c] = corners_of(primitive, first);
      if (cross(Vec2(b - a), Vec2(c - a)) < kSliverDoubleArea) continue;
      faces.push_back({patch.step_of(glm::min(Vec2(a), glm::min(Vec2(b), Vec2(c)))),
                       patch.step_of(glm::max(Vec2(a), glm::max(Vec2(b), Vec2(c)))), index, first});
    }
  }
  if (faces.empty()) return {};
  patch.file(faces);
  return patch;
}

Surfaces::Surfaces(const Scene& scene) : scene_(scene), patches_(scene.chunks.size()) {
  for_each_in_parallel(patches_.size(), [&](size_t i) { patches_[i] = patch_of(scene.chunks[i], scene.materials); });
  std::vector<Box> extents(patches_.size());
  std::ranges::transform(patches_, extents.begin(), &Patch::extent);
  for (const Box& box : extents) extent_.add(box);
  index_ = {extents, kPatchCell};
}

template <class Visit>
void Surfaces::for_each_face_at(Vec2 p, const Visit& visit) const {
  index_.for_each({p, p}, [&](std::uint32_t chunk) {
    const Patch& patch = patches_[chunk];
    if (!patch.extent.contains(p)) return;
    const Step step = patch.step_of(p);
    const int cell = step.y / kStepsPerCell * kCellsAcross + step.x / kStepsPerCell;
    for (const Face& face : patch.faces[cell]) {
      // One branch, which is seldom taken, is easier to predict than four.
      if (std::min({step.x - face.low.x, face.high.x - step.x, step.y - face.low.y, face.high.y - step.y}) < 0)
        continue;
      const Primitive& primitive = scene_.chunks[chunk].primitives[face.primitive];
      const auto [a, b, c] = corners_of(primitive, face.first);
      const Vec3 shares(cross(c - b, p - Vec2(b)), cross(a - c, p - Vec2(c)), cross(b - a, p - Vec2(a)));
      if (std::min({shares.x, shares.y, shares.z}) < 0) continue;
      visit(glm::dot(shares, {a.z, b.z, c.z}) / (shares.x + shares.y + shares.z), glm::cross(b - a, c - a),
            scene_.materials[primitive.material].surface);
    }
  });
}

Sounding Surfaces::at(Vec2 p) const {
  Sounding found;
  for_each_face_at(p, [&](double height, Vec3 /*normal*/, Surface surface) {
    if (!is_ground(surface)) {
      found.cover = std::max(found.cover, height);
    } else if (height > found.ground) {
      found.ground = height;
      found.surface = surface;
    }
  });
  return found;
}

std::vector<Footing> Surfaces::footings_at(std::span<const Vec3> places) const {
  std::vector<Footing> nearest(places.size());
  for_each_in_batches(places.size(), [&](size_t i) {
    for_each_face_at(places[i], [&](double height, Vec3 normal, Surface surface) {
      if (!is_ground(surface) || surface == Surface::Water) return;
      if (normal.z * kSteepestFooting <= glm::length(Vec2(normal))) return;
      if (const double rise = height - places[i].z; std::abs(rise) < std::abs(nearest[i].rise))
        nearest[i] = {rise, normal};
    });
  });
  return nearest;
}

}  // namespace bitumen
