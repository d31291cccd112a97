#include "pipeline/geometry/mesh_builder.hpp"

#include <meshoptimizer.h>

namespace bitumen {
namespace {

/// Twice the area, in square metres, below which a face cannot be seen and has no reliable normal.
constexpr double kLeastDoubleArea = 1e-7;
constexpr Vec3 kUp{0, 0, 1};

Vertex vertex_at(Vec3 p, Vec3 normal, Vec2 uv) { return {to_glb(p), to_glb(normal), uv}; }
Vec2 plan_uv(Vec3 p) { return {p.x, 0.0 - p.y}; }

/// Returns the index of the first.
std::uint32_t add_corners(Primitive& target, std::span<const MappedCorner> corners, Vec3 normal, Tint tint) {
  const auto first = static_cast<std::uint32_t>(target.vertices.size());
  target.tints.resize(first, kNoTint);
  for (const auto& [p, uv] : corners) {
    target.vertices.push_back(vertex_at(p, normal, {uv.x, 0.0 - uv.y}));
    target.tints.push_back(tint);
  }
  return first;
}

/// Corners a hair apart may have become one.
void add_triangle(Primitive& target, const Triangle& t) {
  const auto same = [&](int i, int k) { return target.vertices[t[i]].position == target.vertices[t[k]].position; };
  if (same(0, 1) || same(1, 2) || same(2, 0)) return;
  for (const std::uint32_t corner : t) target.indices.push_back(corner);
}

/// Adds triangles, given as three vertices each, with one copy of each vertex.
void add_welded(Primitive& target, std::span<const Vertex> corners) {
  std::vector<std::uint32_t> remap(corners.size());
  const size_t count = meshopt_generateVertexRemap(remap.data(), nullptr, corners.size(), corners.data(),
                                                   corners.size(), sizeof(Vertex));
  const auto first = static_cast<std::uint32_t>(target.vertices.size());
  target.vertices.resize(first + count);
  meshopt_remapVertexBuffer(target.vertices.data() + first, corners.data(), corners.size(), sizeof(Vertex),
                            remap.data());
  for (size_t i = 0; i < remap.size(); i += 3)
    add_triangle(target, {first + remap[i], first + remap[i + 1], first + remap[i + 2]});
}

}  // namespace

void MeshBuilder::face(Material material, std::span<const Vec3> corners) {
  Vec3 normal{0};
  for (size_t i = 2; i < corners.size(); ++i)
    normal += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  const double size = glm::length(normal);
  if (size < kLeastDoubleArea) return;
  normal /= size;

  constexpr double kFlattestWall = 0.3;
  const bool upright = std::abs(normal.z) < kFlattestWall;
  const Vec2 along = upright ? glm::normalize(left_of(normal)) : Vec2(0);
  Primitive& target = primitive(material);
  const auto first = static_cast<std::uint32_t>(target.vertices.size());
  for (const Vec3 p : corners) {
    const Vec2 uv = upright ? Vec2(glm::dot(Vec2(p - corners[0]), along), 0.0 - p.z) : plan_uv(p);
    target.vertices.push_back(vertex_at(p, normal, uv));
  }
  for (std::uint32_t i = 2; i < corners.size(); ++i) add_triangle(target, {first, first + i - 1, first + i});
}

void MeshBuilder::mapped(Finish finish, std::span<const MappedCorner> corners) {
  Vec3 normal{0};
  for (size_t i = 2; i < corners.size(); ++i) {
    normal += glm::cross(corners[i - 1].position - corners[0].position, corners[i].position - corners[0].position);
  }
  const double size = glm::length(normal);
  if (size < kLeastDoubleArea) return;
  Primitive& target = primitive(finish.material);
  const std::uint32_t first = add_corners(target, corners, normal / size, finish.tint);
  for (std::uint32_t i = 2; i < corners.size(); ++i) {
    for (const std::uint32_t corner : {0U, i - 1, i}) target.indices.push_back(first + corner);
  }
}

void MeshBuilder::mapped(Finish finish, std::span<const MappedCorner> corners, std::span<const Triangle> triangles,
                         Vec3 normal) {
  Primitive& target = primitive(finish.material);
  const std::uint32_t first = add_corners(target, corners, normal, finish.tint);
  for (const Triangle& triangle : triangles) {
    for (const std::uint32_t corner : triangle) target.indices.push_back(first + corner);
  }
}

void MeshBuilder::quad(Material material, Vec3 a, Vec3 b, Vec3 c, Vec3 d) { face(material, std::array{a, b, c, d}); }

void MeshBuilder::wall(Material material, Vec3 a, Vec3 b, double top_a, double top_b) {
  quad(material, a, b, {b.x, b.y, top_b}, {a.x, a.y, top_a});
}

void MeshBuilder::surface(Material material, std::span<const Vec3> points, std::span<const Triangle> triangles,
                          Facing facing) {
  constexpr std::uint32_t kUnused = UINT32_MAX;
  const bool up = facing == Facing::Up;
  Primitive& target = primitive(material);
  const size_t first = target.vertices.size();
  std::vector<std::uint32_t> slots(points.size(), kUnused);
  for (const Triangle& t : triangles) {
    if (t[0] == t[1] || t[1] == t[2] || t[2] == t[0]) continue;
    const glm::vec3 normal = to_glb(glm::cross(points[t[1]] - points[t[0]], points[t[2]] - points[t[0]]));
    for (const std::uint32_t corner : up ? t : Triangle{t[0], t[2], t[1]}) {
      if (slots[corner] == kUnused) {
        slots[corner] = target.vertices.size();
        // The seed keeps the normal sound where only slivers meet.
        target.vertices.push_back(vertex_at(points[corner], kUp * kLeastDoubleArea, plan_uv(points[corner])));
      }
      target.vertices[slots[corner]].normal += normal;
      target.indices.push_back(slots[corner]);
    }
  }
  for (Vertex& vertex : std::span(target.vertices).subspan(first)) {
    vertex.normal = vertex.normal / glm::length(vertex.normal) * (up ? 1.0F : -1.0F) + 0.0F;
  }
}

void MeshBuilder::prism(Material sides, Material top, const Shape& footprint, double foot, double height_of_top) {
  for (const Ring& ring : footprint) {
    for (size_t i = 0; i < ring.size(); ++i) {
      wall(sides, {ring[i], foot}, {ring[(i + 1) % ring.size()], foot}, height_of_top, height_of_top);
    }
  }
  const Triangulation cap = triangulate(footprint);
  std::vector<Vec3> points;
  points.reserve(cap.points.size());
  for (const Vec2 p : cap.points) points.emplace_back(p, height_of_top);
  surface(top, points, cap.triangles, Facing::Up);
  for (Vec3& p : points) p.z = foot;
  surface(sides, points, cap.triangles, Facing::Down);
}

void MeshBuilder::box(Material material, Vec3 foot, Vec2 heading, Vec3 size) {
  const Vec2 middle = foot;
  const Vec2 ahead = heading * size.x / 2.0;
  const Vec2 left = left_of(heading) * size.y / 2.0;
  prism(material, material,
        {{middle - ahead - left, middle + ahead - left, middle + ahead + left, middle - ahead + left}}, foot.z,
        foot.z + size.z);
}

void MeshBuilder::add_facets(Primitive& target, std::span<const Facet> facets) {
  std::vector<Vertex> corners;
  for (const Facet& facet : facets) {
    // The texture is projected along the axis that the facet most nearly faces.
    const Vec3 lean = glm::abs(facet.front().normal);
    const bool level = lean.z > std::max(lean.x, lean.y);
    for (size_t i = 2; i < facet.size(); ++i) {
      const Vec3 first = facet[0].position;
      if (glm::length(glm::cross(facet[i - 1].position - first, facet[i].position - first)) < kLeastDoubleArea)
        continue;
      for (const auto& [p, normal] : {facet[0], facet[i - 1], facet[i]}) {
        corners.push_back(vertex_at(p, normal, level ? plan_uv(p) : Vec2(lean.x > lean.y ? p.y : p.x, 0.0 - p.z)));
      }
    }
  }
  add_welded(target, corners);
}

void MeshBuilder::add(const MeshBuilder& other) {
  primitives_.resize(std::max(primitives_.size(), other.primitives_.size()));
  for (size_t material = 0; material < other.primitives_.size(); ++material) {
    const Primitive& source = other.primitives_[material];
    Primitive& target = primitives_[material];
    const auto first = static_cast<std::uint32_t>(target.vertices.size());
    if (!source.tints.empty()) target.tints.resize(first, kNoTint);
    target.tints.insert(target.tints.end(), source.tints.begin(), source.tints.end());
    target.vertices.insert(target.vertices.end(), source.vertices.begin(), source.vertices.end());
    for (const std::uint32_t index : source.indices) target.indices.push_back(first + index);
  }
}

Chunk MeshBuilder::finish(std::string name, Collision collision) {
  Chunk chunk{std::move(name), collision, {}};
  for (std::uint32_t material = 0; material < primitives_.size(); ++material) {
    Primitive gathered = std::exchange(primitives_[material], {});
    if (gathered.indices.empty()) continue;
    gathered.material = material;
    if (!gathered.tints.empty()) gathered.tints.resize(gathered.vertices.size(), kNoTint);
    // The next chunk can then use the memory that these grew into.
    gathered.vertices.shrink_to_fit();
    gathered.indices.shrink_to_fit();
    gathered.tints.shrink_to_fit();
    chunk.primitives.push_back(std::move(gathered));
  }
  return chunk;
}

}  // namespace bitumen
