#pragma once

#include <map>
#include <optional>

#include "pipeline/geometry/material.hpp"
#include "pipeline/ground/ground.hpp"

namespace bitumen::testing {

/// An invented town. Ways share a node wherever they have the same point.
class Town {
 public:
  Town() { features_.box = {{-400, -400}, {400, 400}}; }

  Way& add(std::vector<Vec2> points, WayClass kind = WayClass::Primary, Structure structure = Structure::Surface) {
    Way way{.id = static_cast<std::int64_t>(features_.ways.size() + 1), .kind = kind, .points = std::move(points)};
    for (const Vec2 p : way.points)
      way.nodes.push_back(nodes_.try_emplace({p.x, p.y}, nodes_.size() + 1).first->second);
    way.structure = structure;
    way.layer = static_cast<int>(structure == Structure::Bridge) - static_cast<int>(structure == Structure::Tunnel);
    way.width = is_street(kind) ? 7 : 3;
    return features_.ways.emplace_back(std::move(way));
  }

  /// A way from west to east whose middle is a bridge or a tunnel over or under the origin.
  void add_crossing(WayClass kind, Structure structure) {
    add({{-350, 0}, {-40, 0}}, kind);
    add({{-40, 0}, {40, 0}}, kind, structure);
    add({{40, 0}, {350, 0}}, kind);
  }

  [[nodiscard]] Features& features() { return features_; }

  const Site& lay_out(Terrain terrain = {}) {
    const Landform& landform = landform_.emplace(features_, std::move(terrain));
    streets_ = lay_out_streets(features_, landform, faults_);
    return site_.emplace(features_, landform, streets_);
  }

  /// Keeps what `mesh_tile(tile, faults)` gives for each tile.
  template <class MeshTile>
  void mesh(MeshTile&& mesh_tile) {
    for (const Tile& tile : tiles_of(features_.world())) {
      for (Chunk& chunk : mesh_tile(tile, faults_)) chunks_.push_back(std::move(chunk));
    }
  }

  /// Lays out the streets and meshes the ground.
  const Site& build(Terrain terrain = {}) {
    const Site& site = lay_out(std::move(terrain));
    const Ground ground(site);
    mesh([&](const Tile& tile, Faults& /*faults*/) { return ground.build(tile); });
    return site;
  }

  [[nodiscard]] const std::vector<Chunk>& chunks() const { return chunks_; }
  [[nodiscard]] const Network& network() const { return streets_.network; }
  [[nodiscard]] const Faults& faults() const { return faults_; }

  /// The material and height of each face over a point, from the lowest up.
  [[nodiscard]] std::vector<std::pair<double, Material>> faces_over(Vec2 p) const {
    std::vector<std::pair<double, Material>> found;
    for (const Chunk& chunk : chunks_) {
      for (const Primitive& part : chunk.primitives) {
        const auto corner = [&](size_t i) { return from_glb(part.vertices[part.indices[i]].position); };
        for (size_t i = 0; i < part.indices.size() && chunk.collision == Collision::Solid; i += 3) {
          const Vec3 a = corner(i);
          const Vec3 b = corner(i + 1);
          const Vec3 c = corner(i + 2);
          const Vec3 normal = glm::cross(b - a, c - a);
          if (normal.z == 0 || !contains({{a, b, c}}, p)) continue;
          found.emplace_back(a.z - glm::dot(Vec2(normal), p - Vec2(a)) / normal.z,
                             static_cast<Material>(part.material));
        }
      }
    }
    std::sort(found.begin(), found.end());
    return found;
  }

  [[nodiscard]] double steepest_grade() const {
    double steepest = 0;
    network().for_each_segment([&](std::uint32_t s) {
      steepest = std::max(steepest, (network().highest(s) - network().lowest(s)) / network().length(s));
    });
    return steepest;
  }

 private:
  Features features_;
  std::map<std::pair<double, double>, std::int64_t> nodes_;
  Faults faults_;
  std::optional<Landform> landform_;
  Streets streets_;
  std::optional<Site> site_;
  std::vector<Chunk> chunks_;
};

}  // namespace bitumen::testing
