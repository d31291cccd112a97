#include "pipeline/dressing/surfaces.hpp"

#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kFaceCell = 24;
constexpr double kPatchCell = 128;
/// Twice the area in plan, in square metres, of the least face that is kept. A point on a sliver finds no ground.
constexpr double kLeastDoubleArea = 0.01;

std::array<Vec3, 3> corners_of(const Primitive& primitive, size_t first) {
  const auto corner = [&](size_t i) { return from_glb(primitive.vertices[primitive.indices[first + i]].position); };
  return {corner(0), corner(1), corner(2)};
}

bool is_ground(Surface surface) {
  return surface != Surface::Structure && surface != Surface::Wall && surface != Surface::Fitting;
}

}  // namespace

Surfaces::Patch Surfaces::patch_of(const Chunk& chunk, std::span<const MaterialLook> looks) {
  Patch patch;
  if (chunk.collision == Collision::SolidUnseen) return patch;
  std::vector<Box> boxes;
  for (const Primitive& primitive : chunk.primitives) {
    const Surface surface = looks[primitive.material].surface;
    // Nothing stands on a kerb's chamfer, which is a third of all faces.
    if (surface == Surface::Paint || surface == Surface::Kerb) continue;
    for (std::uint32_t first = 0; first < primitive.indices.size(); first += 3) {
      const auto [a, b, c] = corners_of(primitive, first);
      if (cross(Vec2(b - a), Vec2(c - a)) < kLeastDoubleArea) continue;
      const Box& box = boxes.emplace_back(Box{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))});
      patch.extent.add(box.min);
      patch.extent.add(box.max);
      patch.faces.push_back({&primitive, first, surface});
    }
  }
  patch.index = {std::move(boxes), kFaceCell};
  return patch;
}

Surfaces::Surfaces(const Scene& scene) : patches_(scene.chunks.size()) {
  for_each_in_parallel(patches_.size(), [&](size_t i) { patches_[i] = patch_of(scene.chunks[i], scene.materials); });
  std::vector<Box> extents(patches_.size());
  std::ranges::transform(patches_, extents.begin(), &Patch::extent);
  index_ = {std::move(extents), kPatchCell};
}

Sounding Surfaces::at(Vec2 p) const {
  Sounding found;
  index_.for_each({p, p}, [&](std::uint32_t patch) {
    patches_[patch].index.for_each({p, p}, [&](std::uint32_t index) {
      const Face& face = patches_[patch].faces[index];
      const auto [a, b, c] = corners_of(*face.primitive, face.first);
      const Vec3 shares(cross(c - b, p - Vec2(b)), cross(a - c, p - Vec2(c)), cross(b - a, p - Vec2(a)));
      if (shares.x < 0 || shares.y < 0 || shares.z < 0) return;
      const double height = glm::dot(shares, {a.z, b.z, c.z}) / (shares.x + shares.y + shares.z);
      if (!is_ground(face.surface)) {
        found.cover = std::max(found.cover, height);
      } else if (height > found.ground) {
        found.ground = height;
        found.surface = face.surface;
      }
    });
  });
  return found;
}

}  // namespace bitumen
