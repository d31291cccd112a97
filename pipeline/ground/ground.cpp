#include "pipeline/ground/ground.hpp"

#include "pipeline/ground/barrier.hpp"
#include "pipeline/ground/facets.hpp"
#include "pipeline/ground/fittings.hpp"
#include "pipeline/ground/forecourts.hpp"
#include "pipeline/ground/paint.hpp"
#include "pipeline/ground/plan.hpp"
#include "pipeline/ground/walls.hpp"

namespace bitumen {
namespace {

constexpr double kIndexCell = Tile::kSize;
constexpr double kMargin = 2;

BoxIndex index_areas(const Features& features) {
  std::vector<Box> boxes;
  boxes.reserve(features.areas.size());
  for (const Area& area : features.areas) boxes.push_back(bounds_of(area.shape).grown(kMargin));
  return {boxes, kIndexCell};
}

/// Paths that lie on the land, and crossings anywhere. Those in the network have heights of their own.
BoxIndex index_paths(const Features& features, const Network& network) {
  std::vector<bool> in_network(features.ways.size());
  for (const Station& station : network.stations) in_network[station.way] = true;
  std::vector<Box> boxes(features.ways.size());
  for (size_t i = 0; i < boxes.size(); ++i) {
    const Way& way = features.ways[i];
    if (mode_of(way.kind) == Mode::Foot && (way.crossing || !in_network[i]))
      boxes[i] = bounds_of(way.points).grown(way.width + kMargin);
  }
  return {boxes, kIndexCell};
}

template <class Points>
BoxIndex index_outlines(const std::vector<Points>& outlines) {
  std::vector<Box> boxes;
  boxes.reserve(outlines.size());
  for (const Points& points : outlines) boxes.push_back(bounds_of(points));
  return {boxes, kIndexCell};
}

}  // namespace

Ground::Ground(const Site& site, Detail detail, std::vector<std::array<Vec2, 2>> bay_lines)
    : site_(site),
      areas_(index_areas(site.features())),
      paths_(index_paths(site.features(), site.network())),
      forecourts_(forecourts_of(site.features())),
      forecourt_index_(index_outlines(forecourts_)),
      detail_(detail),
      bay_lines_(std::move(bay_lines)),
      bay_index_(index_outlines(bay_lines_)) {
  for (const Area& area : site.features().areas) area_shapes_.emplace_back(area.shape, Tile::kSize + 2 * kMargin);
}

std::vector<Chunk> Ground::build(const Tile& tile) const {
  const Relief relief(site_, tile);
  Surroundings surroundings{.paths = paths_.find(tile.box)};
  for (const std::uint32_t i : areas_.find(tile.box))
    surroundings.areas.emplace_back(site_.features().areas[i].cover, &area_shapes_[i]);
  for (const std::uint32_t i : forecourt_index_.find(tile.box)) surroundings.forecourts.push_back(forecourts_[i]);
  Markings markings{.crossings = surroundings.paths};
  std::erase_if(markings.crossings, [&](std::uint32_t i) { return !site_.features().ways[i].crossing; });
  if (detail_ == Detail::High) {
    markings.approaches = true;
    for (const std::uint32_t i : bay_index_.find(tile.box.grown(kMargin))) markings.bay_lines.push_back(bay_lines_[i]);
  }

  MeshBuilder solid;
  MeshBuilder paint;
  MeshBuilder unseen;
  for (const Sheet& sheet : sheets_of(site_, tile.box)) {
    Floor floor = lift(site_, sheet, relief, plan_of(site_, tile.box, sheet, relief, surroundings));
    limit_facets(floor);
    add_surfaces(floor, solid);
    add_walls(site_, floor, solid);
    add_paint(site_, sheet, floor, markings, paint);
    if (sheet.carrier == Carrier::Bridge) add_piers(site_, tile, sheet, solid);
    if (sheet.carrier == Carrier::Tunnel) add_tunnel_lights(site_, tile, sheet, paint);
  }
  add_barrier(site_, tile, solid, unseen);

  std::vector<Chunk> chunks;
  chunks.push_back(solid.finish(tile.name("ground"), Collision::Solid));
  chunks.push_back(paint.finish(tile.name("paint"), Collision::None));
  chunks.push_back(unseen.finish(tile.name("edge"), Collision::SolidUnseen));
  std::erase_if(chunks, [](const Chunk& chunk) { return chunk.primitives.empty(); });
  return chunks;
}

}  // namespace bitumen
