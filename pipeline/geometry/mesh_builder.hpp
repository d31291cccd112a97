#pragma once

#include <array>
#include <span>
#include <string>

#include "formats/mesh.hpp"
#include "pipeline/geometry/material.hpp"
#include "pipeline/geometry/skin.hpp"
#include "pipeline/geometry/triangulate.hpp"

namespace bitumen {

enum class Facing : std::uint8_t { Up, Down };

/// A material in one shade.
struct Finish {
  Material material = Material::Concrete;
  Tint tint = kNoTint;
};

/// A corner with its own texture coordinates: metres to the right and up.
struct MappedCorner {
  Vec3 position;
  Vec2 uv;
};

/// Gathers faces by material into one chunk. Corners run anticlockwise seen from the front. Texture coordinates are
/// metres: the plan position on floors and roofs, and distance along and height on walls.
class MeshBuilder {
 public:
  /// A flat, convex face. One with no area is left out.
  void face(Material material, std::span<const Vec3> corners);
  void quad(Material material, Vec3 a, Vec3 b, Vec3 c, Vec3 d);

  /// A flat, convex face, tinted and mapped as given.
  void mapped(Finish finish, std::span<const MappedCorner> corners);
  /// The same for triangles that share corners, and are all shaded as if they faced along the unit `normal`.
  void mapped(Finish finish, std::span<const MappedCorner> corners, std::span<const Triangle> triangles, Vec3 normal);

  /// An upright face that looks to the right of the way from `a` to `b`; the points give the height of its foot.
  void wall(Material material, Vec3 a, Vec3 b, double top_a, double top_b);

  /// A smooth-shaded floor or ceiling. Triangles are anticlockwise from above; only points that they use are kept.
  void surface(Material material, std::span<const Vec3> points, std::span<const Triangle> triangles, Facing facing);

  /// A closed solid over `footprint`.
  void prism(Material sides, Material top, const Shape& footprint, double foot, double height_of_top);

  /// An upright box, `size` long (along the unit vector `heading`), wide and high, standing on `foot`.
  void box(Material material, Vec3 foot, Vec2 heading, Vec3 size);

  /// What was lofted, turned or swept. `material` may belong to a palette other than a level's.
  template <class Palette>
  void skin(Palette material, std::span<const Facet> facets) {
    add_facets(primitive(material), facets);
  }

  /// All that another holds.
  void add(const MeshBuilder& other);

  /// Hands over what was added. A chunk may have no primitives.
  Chunk finish(std::string name, Collision collision);

 private:
  template <class Palette>
  Primitive& primitive(Palette material) {
    primitives_.resize(std::max(primitives_.size(), static_cast<size_t>(Palette::Count)));
    return primitives_[static_cast<size_t>(material)];
  }
  static void add_facets(Primitive& target, std::span<const Facet> facets);

  std::vector<Primitive> primitives_;
};

}  // namespace bitumen
