#pragma once

#include <span>

#include "runtime/viewer/draw/palette.hpp"

/// The solids from which the player makes the meshes that no file holds.
namespace bitumen::viewer {

/// A tapered prism with flat ends, in a plane of constant X. A radius is half of the width across the flats.
struct Rod {
  std::uint32_t material;
  int sides;
  glm::vec3 from, to;
  float from_radius, to_radius;
};
Asset::Part shape_of(const Rod& rod);

/// A circle round the Y axis.
struct Hoop {
  float radius;
  float height;
  glm::vec3 tint{1};
};
/// A smooth skin over hoops, which run from the top or the middle outward. `ragged` is the share by which radii wander.
Asset::Part lathed(std::uint32_t material, std::span<const Hoop> hoops, float ragged = 0);

/// Adds a flat convex face, whose corners run anticlockwise.
void add_face(Asset::Part& part, const std::vector<glm::vec3>& corners);

/// Parts with plain materials, on their way to being one mesh.
class Bench {
 public:
  explicit Bench(const std::vector<Asset::Material>& materials) : palette_(materials, {}, "") {}

  void add(const Asset::Part& part, const glm::dmat4& placement = glm::dmat4(1)) {
    palette_.add(draft_, part, placement);
  }
  void add_block(std::uint32_t material, glm::vec3 middle, glm::vec3 size, const glm::mat4& frame = glm::mat4(1));
  [[nodiscard]] Mesh mesh() const { return Mesh(draft_); }

 private:
  Palette palette_;
  MeshDraft draft_;
};

}  // namespace bitumen::viewer
