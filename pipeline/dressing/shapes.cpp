#include "pipeline/dressing/shapes.hpp"

#include "pipeline/dressing/fixture.hpp"
#include "pipeline/geometry/variation.hpp"

namespace bitumen {
namespace {

/// The deepest hollow of a clump, as a share of its radius.
constexpr double kLumpiness = 0.24;
/// How much of a face's shading is that of a smooth ball.
constexpr double kRoundness = 0.55;
constexpr int kBoughSides = 5;

bool hides(const Clump& clump, Vec3 p) { return glm::length((p - clump.centre) / clump.radii) < 1 - kLumpiness; }

/// Rings from the bottom up, each turned half a step from the last.
std::vector<Curve> rings_of(const Clump& clump, int sides, std::int64_t seed) {
  const int rows = sides / 2 + 1;
  std::vector<Curve> rings(rows + 1);
  for (int row = 0; row <= rows; ++row) {
    const Vec2 latitude = turned(0.5 * row / rows - 0.25);
    for (int side = 0; side < sides; ++side) {
      const std::int64_t point = seed_of(seed, row * sides + (row % rows == 0 ? 0 : side));
      const Vec2 around = turned((side + 0.5 * row + 0.4 * variation(point, "twist")) / sides);
      const double reach = 1 - kLumpiness * variation(point, "lump");
      rings[row].push_back(clump.centre + Vec3(around * latitude.x, latitude.y) * clump.radii * reach);
    }
  }
  return rings;
}

Facet leafy_facet(const Clump& clump, const std::array<Vec3, 3>& corners) {
  const Vec3 flat = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
  Facet facet;
  for (const Vec3 p : corners)
    facet.push_back({p, glm::normalize(glm::mix(flat, glm::normalize(p - clump.centre), kRoundness))});
  return facet;
}

}  // namespace

void add_rod(MeshBuilder& mesh, Material material, Vec3 from, Vec3 to, Vec2 radii, int sides) {
  const std::array outline{Vec2(radii.x, 0), Vec2(radii.y, glm::distance(from, to))};
  mesh.skin(material, lathe(outline, from, glm::normalize(to - from), sides));
}

void add_bar(MeshBuilder& mesh, Material material, Vec3 from, Vec3 to, double thickness) {
  const bool upright = std::abs(glm::normalize(to - from).z) > 0.9;
  mesh.skin(material, sweep(ring_of(Box{Vec2(0), Vec2(0)}.grown(thickness / 2)), std::array{from, to},
                            upright ? Vec3(1, 0, 0) : kUpward));
}

void add_bough(MeshBuilder& mesh, Material material, std::span<const Vec3> path, Vec3 across, Vec2 radii) {
  std::vector<Curve> ribs(path.size());
  for (size_t i = 0; i < path.size(); ++i) {
    const Vec3 ahead = glm::normalize(path[std::min(i + 1, path.size() - 1)] - path[std::max<size_t>(i, 1) - 1]);
    const double radius = std::lerp(radii.x, radii.y, static_cast<double>(i) / static_cast<double>(path.size() - 1));
    for (int side = 0; side < kBoughSides; ++side) {
      const Vec2 spoke = turned(static_cast<double>(side) / kBoughSides) * radius;
      ribs[i].push_back(path[i] + across * spoke.x + glm::cross(ahead, across) * spoke.y);
    }
  }
  mesh.skin(material, loft(ribs, Lofting::Closed));
}

void add_leaf(MeshBuilder& mesh, Material material, std::vector<Vec3> corners) {
  mesh.face(material, corners);
  std::reverse(corners.begin() + 1, corners.end());
  mesh.face(material, corners);
}

void add_foliage(MeshBuilder& mesh, std::span<const Clump> clumps, int sides, int seed) {
  for (const Clump& clump : clumps) {
    const std::vector<Curve> rings = rings_of(clump, sides, seed_of(seed, &clump - clumps.data()));
    Skin skin;
    const auto add = [&](const std::array<Vec3, 3>& corners) {
      const auto covers = [&](const Clump& other) {
        return &other != &clump && std::ranges::all_of(corners, [&](Vec3 p) { return hides(other, p); });
      };
      if (std::ranges::none_of(clumps, covers)) skin.push_back(leafy_facet(clump, corners));
    };
    for (size_t row = 1; row < rings.size(); ++row) {
      for (int side = 0; side < sides; ++side) {
        const int next = (side + 1) % sides;
        if (row > 1) add({rings[row - 1][side], rings[row - 1][next], rings[row][side]});
        if (row + 1 < rings.size()) add({rings[row - 1][next], rings[row][next], rings[row][side]});
      }
    }
    mesh.skin(clump.material, skin);
  }
}

}  // namespace bitumen
