#include "pipeline/ground/barrier.hpp"

namespace bitumen {
namespace {

/// Past the level's box, so that a street which runs along its edge keeps all its lanes.
constexpr double kBarrierSetback = 16;
constexpr double kBlockLength = 6;
constexpr double kThickness = 0.6;
constexpr double kHeight = 1.4;
/// Reaches below any water that it crosses.
constexpr double kFooting = 3;
constexpr double kUnseenHeight = 60;

/// The level is on the left of the way from `a` to `b`.
void add_block(const Site& site, Vec2 a, Vec2 b, Material material, MeshBuilder& seen, MeshBuilder& unseen) {
  const Vec2 tops = Vec2(site.land_height(a), site.land_height(b)) + kHeight;
  const double foot = std::min(tops.x, tops.y) - kHeight - kFooting;
  const Vec2 out = -left_of(glm::normalize(b - a)) * kThickness;
  seen.wall(material, {b, foot}, {a, foot}, tops.y, tops.x);
  seen.wall(material, {a + out, foot}, {b + out, foot}, tops.x, tops.y);
  seen.quad(material, {a, tops.x}, {a + out, tops.x}, {b + out, tops.y}, {b, tops.y});
  unseen.wall(Material::Barrier, {b, tops.y}, {a, tops.x}, tops.y + kUnseenHeight, tops.x + kUnseenHeight);
}

}  // namespace

void add_barrier(const Site& site, const Tile& tile, MeshBuilder& seen, MeshBuilder& unseen) {
  const Ring corners = ring_of(site.features().box.grown(kBarrierSetback));
  for (size_t side = 0; side < corners.size(); ++side) {
    const Vec2 start = corners[side];
    const Vec2 run = corners[(side + 1) % corners.size()] - start;
    const auto inside = span_inside(tile.box, start, start + run);
    if (!inside) continue;
    const double blocks = std::ceil(glm::length(run) / kBlockLength);
    for (int block = static_cast<int>(inside->first * blocks); block < inside->second * blocks; ++block) {
      const Vec2 a = start + run * (block / blocks);
      const Vec2 b = start + run * ((block + 1) / blocks);
      if (tile.owns((a + b) / 2.0))
        add_block(site, a, b, block % 2 == 0 ? Material::Barrier : Material::BarrierStripe, seen, unseen);
    }
  }
}

}  // namespace bitumen
