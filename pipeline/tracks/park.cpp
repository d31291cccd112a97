#include "pipeline/dressing/dressing.hpp"
#include "pipeline/dressing/tree_kits.hpp"
#include "pipeline/geometry/variation.hpp"
#include "pipeline/tracks/meshes.hpp"

namespace bitumen::tracks {
namespace {

/// One candidate to a cell of a grid, kept by a chance that swells and fades, so that there are groves and lawns.
Fixtures trees_of(const Envelope& envelope, const Box& ground) {
  constexpr double kMostCells = 2500;
  constexpr double kLeastCellMetres = 15;
  constexpr double kGroveMetres = 31;
  constexpr double kElbowRoom = 2;
  constexpr std::array kSpecies = {Species::Palm, Species::Palm, Species::Fig, Species::Jacaranda, Species::Broadleaf};
  const double cell = std::max(kLeastCellMetres, std::sqrt(ground.size().x * ground.size().y / kMostCells));
  const glm::ivec2 cells(ground.size() / cell);
  Fixtures trees;
  for (int seed = 0; seed < cells.x * cells.y; ++seed) {
    const Vec2 place(glm::ivec2(seed % cells.x, seed / cells.x));
    const Vec2 at = ground.min + (place + Vec2(variation(seed, "east"), variation(seed, "north")) * 0.7) * cell;
    const double grove = 0.25 + 0.45 * std::sin(at.x / kGroveMetres) * std::cos(at.y / kGroveMetres);
    const TreeKit& kit = tree_kit(pick(seed, "species", kSpecies));
    const double scale = 0.85 + 0.4 * variation(seed, "size");
    if (variation(seed, "grove") > grove || !envelope.admits(at, kit.crown_radius * scale + kElbowRoom, kInfinity)) {
      continue;
    }
    trees.push_back({&kit.kit, seed % kTreeVariants, Vec3(at, 0), turned(variation(seed, "turn")), Vec3(scale)});
  }
  return trees;
}

}  // namespace

void add_park(const Envelope& envelope, const Box& ground, Scene& scene) {
  constexpr double kWoodedMetres = 170;
  MeshBuilder lawn;
  lawn.quad(Material::Park, {ground.min, 0}, {ground.max.x, ground.min.y, 0}, {ground.max, 0},
            {ground.min.x, ground.max.y, 0});
  scene.chunks.push_back(lawn.finish("ground", Collision::Solid));
  Dressing trees = set_out(trees_of(envelope, envelope.box().grown(kWoodedMetres)), ground);
  std::ranges::move(trees.chunks, std::back_inserter(scene.chunks));
  scene.crowds = std::move(trees.crowds);
}

}  // namespace bitumen::tracks
