#include "pipeline/terrain/coast.hpp"

#include <numbers>

#include "pipeline/geometry/shape_index.hpp"
#include "pipeline/terrain/filters.hpp"

namespace bitumen {
namespace {

/// Inland from the shore, the highest that land may be starts at this grade and steepens by 1 in each `kSteepening`
/// metres. The lowest falls at `kFallInland`, so that a polder stays below the sea.
constexpr double kShoreGrade = 0.08;
constexpr double kSteepening = 90;
constexpr double kFallInland = 0.04;
constexpr double kReach = 400;

/// Metres to the sea, for the nodes in it and beside it.
std::vector<float> distances_at_shore(const Terrain& terrain, const Shape& sea, const Box& world) {
  const ShapeIndex index(std::array{&sea});
  const Box inner = world.grown(-1);
  std::vector<float> distances(terrain.heights().size(), kReach);
  terrain.for_each_node(bounds_of(sea).grown(terrain.spacing()), [&](glm::ivec2 node) {
    if (index.covers(0, glm::clamp(terrain.position(node), inner.min, inner.max))) distances[terrain.index(node)] = 0;
  });
  // An inlet may be too narrow to hold a node.
  walk_shore(sea, terrain.spacing() / 2, [&](Vec2 p, Vec2 /*outward*/) {
    terrain.for_each_node(Box{p, p}.grown(terrain.spacing()), [&](glm::ivec2 node) {
      float& distance = distances[terrain.index(node)];
      distance = std::min(distance, static_cast<float>(glm::distance(p, terrain.position(node))));
    });
  });
  return distances;
}

/// Carries distances across the grid, in two sweeps that each look back at four neighbours.
std::vector<float> spread(std::vector<float> distances, const Terrain& terrain) {
  const auto straight = static_cast<float>(terrain.spacing());
  const float diagonal = straight * std::numbers::sqrt2_v<float>;
  const size_t columns = terrain.size().x;
  for (int sweep = 0; sweep < 2; ++sweep) {
    for (size_t row = 0; row < distances.size(); row += columns) {
      for (size_t x = 0; x < columns; ++x) {
        float& here = distances[row + x];
        if (x > 0) here = std::min(here, distances[row + x - 1] + straight);
        if (row == 0) continue;
        const size_t behind = row - columns + x;
        here = std::min(here, distances[behind] + straight);
        if (x > 0) here = std::min(here, distances[behind - 1] + diagonal);
        if (x + 1 < columns) here = std::min(here, distances[behind + 1] + diagonal);
      }
    }
    std::reverse(distances.begin(), distances.end());
  }
  return distances;
}

}  // namespace

void shape_coast(Terrain& terrain, const Shape& sea, const Box& world) {
  const std::vector<float> distances = spread(distances_at_shore(terrain, sea, world), terrain);
  const double quay = terrain.sea_level() + kBankHeight;
  const auto lowest = [&](double inland) { return quay - std::max(0.0, inland - 2 * terrain.spacing()) * kFallInland; };
  // The change is smoothed, rather than the land, so that it leaves no crease and touches nothing far from the sea.
  Terrain change = terrain;
  for (size_t i = 0; i < distances.size(); ++i) {
    const double inland = distances[i];
    const double height = terrain.heights()[i];
    const double highest = quay + inland * (kShoreGrade + inland / (2 * kSteepening));
    change.heights()[i] = inland < kReach ? static_cast<float>(std::min(height, highest) - height) : 0;
  }
  smooth(change, terrain.spacing());
  for (size_t i = 0; i < distances.size(); ++i) {
    float& height = terrain.heights()[i];
    height += change.heights()[i];
    if (distances[i] < kReach) height = std::max(height, static_cast<float>(lowest(distances[i])));
  }
}

}  // namespace bitumen
