#pragma once

#include <set>

#include "pipeline/buildings/buildings.hpp"
#include "pipeline/spec/styles.hpp"
#include "tests/support/town.hpp"

namespace bitumen::testing {

using Heights = std::vector<double>;

inline constexpr double kFoundation = -2.5;

/// A town whose only meshes are its buildings.
class Estate : public Town {
 public:
  BuildingRules rules = find_style("neutral", "").buildings;
  Detail detail = Detail::High;

  Estate() { add({{-350, -300}, {350, -300}}); }

  Building& put(Shape footprint, std::optional<double> height, BuildingUse use = BuildingUse::Commercial) {
    const OsmId id{OsmType::Way, 100 + std::ssize(features().buildings)};
    return features().buildings.emplace_back(
        Building{.id = id, .use = use, .footprint = std::move(footprint), .height = height});
  }
  Building& put(Vec2 low, Vec2 high, std::optional<double> height, BuildingUse use = BuildingUse::Commercial) {
    return put({ring_of({low, high})}, height, use);
  }
  void put_part(Vec2 low, Vec2 high, double min_height, double height) {
    Building& part = put(low, high, height, BuildingUse::Unknown);
    part.part = true;
    part.min_height = min_height;
  }

  const Site& raise(Terrain terrain = {}) {
    const Site& site = lay_out(std::move(terrain));
    const Buildings buildings(site, rules, detail);
    mesh([&](const Tile& tile, Faults& found) { return buildings.build(tile, found); });
    return site;
  }

  /// Of the floors, ceilings and roofs over a point, to the centimetre.
  [[nodiscard]] Heights heights_over(Vec2 p) const {
    Heights heights;
    for (const auto& face : faces_over(p + Vec2(0.013, 0.007))) heights.push_back(std::round(face.first * 100) / 100);
    return heights;
  }

  /// Calls `visit(material, a, b, c)` for each triangle that is solid, or for each that is not.
  template <class Visit>
  void for_each_triangle(Visit&& visit, Collision collision = Collision::Solid) const {
    for (const Chunk& chunk : chunks()) {
      if (chunk.collision != collision) continue;
      for (const Primitive& part : chunk.primitives) {
        const auto corner = [&](size_t i) { return from_glb(part.vertices[part.indices[i]].position); };
        for (size_t i = 0; i < part.indices.size(); i += 3) {
          visit(static_cast<Material>(part.material), corner(i), corner(i + 1), corner(i + 2));
        }
      }
    }
  }

  [[nodiscard]] std::vector<Vertex> vertices_of(Material material) const {
    std::vector<Vertex> vertices;
    for (const Chunk& chunk : chunks()) {
      for (const Primitive& part : chunk.primitives) {
        if (static_cast<Material>(part.material) == material)
          vertices.insert(vertices.end(), part.vertices.begin(), part.vertices.end());
      }
    }
    return vertices;
  }

  /// Those of the solids' walls.
  [[nodiscard]] std::set<Material> facades() const {
    std::set<Material> found;
    for_each_triangle([&](Material material, Vec3 a, Vec3 b, Vec3 c) {
      if (glm::cross(b - a, c - a).z == 0) found.insert(material);
    });
    return found;
  }

  /// Negative if faces look inward.
  [[nodiscard]] double volume() const {
    double sum = 0;
    for_each_triangle([&](Material, Vec3 a, Vec3 b, Vec3 c) { sum += glm::dot(a, glm::cross(b, c)) / 6; });
    return sum;
  }

  /// The faces of closed solids have areas that cancel in every direction.
  [[nodiscard]] bool closed() const {
    Vec3 sum(0);
    for_each_triangle([&](Material, Vec3 a, Vec3 b, Vec3 c) { sum += glm::cross(b - a, c - a); });
    return glm::length(sum) < 0.1;
  }
};

}  // namespace bitumen::testing
