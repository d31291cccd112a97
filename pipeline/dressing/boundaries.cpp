#include "pipeline/dressing/boundaries.hpp"

#include "pipeline/dressing/shapes.hpp"
#include "pipeline/dressing/street_kits.hpp"
#include "pipeline/geometry/tiling.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kPanelLength = 3;
constexpr double kShortestPanel = 0.3;
constexpr double kSteepestPanel = 0.9;  ///< metres of rise
constexpr double kLevelEnough = 0.03;   ///< metres
constexpr double kFenceThickness = 0.1;
constexpr double kWallThickness = 0.3;
constexpr double kHedgeThickness = 0.9;

/// A straight stretch of even slope.
struct Reach {
  Vec3 from{0};
  Vec3 to{0};
  int panels = 1;
};

double thickness_of(BoundaryKind kind) {
  return kind == BoundaryKind::Fence ? kFenceThickness : kind == BoundaryKind::Wall ? kWallThickness : kHedgeThickness;
}

bool on_footpath(const Site& site, Vec2 p) {
  bool found = false;
  site.keep_clear().segments().for_each_unordered({p, p}, [&](std::uint32_t segment) {
    found = found || (site.network().stations[segment].carrier != Carrier::Tunnel &&
                      offset_from(site.network(), segment, p).beyond_edge() < 0);
  });
  return found;
}

std::optional<Vec3> post_at(const Room& room, Vec2 p) {
  const Sounding under = room.sound(p);
  if (!under.open() || under.surface == Surface::Road || on_footpath(room.site(), p)) return std::nullopt;
  return Vec3(p, under.ground);
}

/// The panels of a reach all start in one tile, so that no sector needs to see far along a fence.
void add_side(const Room& room, const TileSpan& span, const Boundary& boundary, Vec2 from, Vec2 to,
              std::vector<Reach>& reaches) {
  const double length = glm::distance(from, to);
  if (length < kShortestPanel) return;
  const int panels = static_cast<int>(std::ceil(length / kPanelLength));
  const double radius = (length / panels + thickness_of(boundary.kind)) / 2;
  const size_t before = reaches.size();
  std::optional<Vec3> next = post_at(room, from);
  for (int panel = 1; panel <= panels; ++panel) {
    const auto last = std::exchange(next, post_at(room, glm::mix(from, to, static_cast<double>(panel) / panels)));
    if (!last || !next || std::abs(next->z - last->z) > kSteepestPanel) continue;
    if (!room.out_of_the_way((*last + *next) / 2.0, radius, boundary.height + kSteepestPanel)) continue;
    if (reaches.size() > before && reaches.back().to == *last &&
        span.cell_at(reaches.back().from) == span.cell_at(*last)) {
      Reach& reach = reaches.back();
      if (std::abs(last->z + (reach.to.z - reach.from.z) / reach.panels - next->z) < kLevelEnough) {
        reach = {reach.from, *next, reach.panels + 1};
        continue;
      }
    }
    reaches.push_back({*last, *next});
  }
}

/// The foot and the top of a reach.
std::array<Section, 2> block_of(const Boundary& boundary, const Reach& reach) {
  const Vec3 left(left_of(unit(reach.to - reach.from)) * thickness_of(boundary.kind) / 2.0, 0);
  const auto at = [&](double height) {
    const Vec3 up(0, 0, height);
    return Section{reach.from - left + up, reach.to - left + up, reach.to + left + up, reach.from + left + up};
  };
  return {at(-kSunk), at(boundary.height)};
}

void add_block(MeshBuilder& mesh, Material material, const std::array<Section, 2>& block) {
  const auto& [foot, top] = block;
  for (size_t i = 0; i < 4; ++i) mesh.quad(material, foot[i], foot[(i + 1) % 4], top[(i + 1) % 4], top[i]);
  mesh.face(material, top);
}

void add_panels(const Reach& reach, double height, Fixtures& panels) {
  const Vec3 step = (reach.to - reach.from) / static_cast<double>(reach.panels);
  for (int panel = 0; panel < reach.panels; ++panel) {
    panels.push_back({.kit = &fence_kit(),
                      .at = reach.from + step * static_cast<double>(panel) + Vec3(0, 0, step.z / 2),
                      .heading = unit(step),
                      .scale = {glm::length(Vec2(step)), 1, height}});
  }
}

}  // namespace

Fixtures build_boundaries(const Room& room, const TileSpan& span, TiledTubes& solids, std::vector<Chunk>& chunks) {
  const std::vector<Boundary>& boundaries = room.site().features().scenery.boundaries;
  std::vector<std::vector<Reach>> reaches(boundaries.size());
  for_each_in_batches(boundaries.size(), [&](size_t index) {
    const Boundary& boundary = boundaries[index];
    for (size_t i = 1; i < boundary.points.size() && boundary.kind != BoundaryKind::TreeRow; ++i)
      add_side(room, span, boundary, boundary.points[i - 1], boundary.points[i], reaches[index]);
  });
  Fixtures panels;
  std::map<std::pair<int, int>, MeshBuilder> tiles;
  for (size_t index = 0; index < boundaries.size(); ++index) {
    const Boundary& boundary = boundaries[index];
    for (const Reach& reach : reaches[index]) {
      if (!span.owns(reach.from)) continue;
      if (boundary.kind == BoundaryKind::Fence) {
        add_panels(reach, boundary.height, panels);
        solids.add(reach.from, block_of(boundary, reach));
        continue;
      }
      add_block(tiles[span.cell_at(reach.from)],
                boundary.kind == BoundaryKind::Wall ? Material::Concrete : Material::DarkLeaves,
                block_of(boundary, reach));
    }
  }
  for (auto& [cell, mesh] : tiles)
    chunks.push_back(mesh.finish(Tile{cell.second, cell.first}.name("walls"), Collision::Solid));
  return panels;
}

}  // namespace bitumen
