#include "pipeline/level/sector_plan.hpp"

#include <fmt/core.h>

#include "pipeline/textures/texture_set.hpp"

namespace bitumen {
namespace {

/// The grid of points that follows the land is this coarse at most, so a margin of whole steps keeps to it.
constexpr double kMarginStep = 32;

Box plan_of(std::span<const glm::dvec3> path) {
  Box box;
  for (const glm::dvec3 point : path) box.add(from_glb(point));
  return box;
}

Box plan_of(const CrashEvent& event) {
  Path points = event.launch.path;
  for (const Stream& stream : event.streams) append(points, stream.path);
  return plan_of(points);
}

std::vector<Texture> without_built_in_files(std::vector<Texture> textures) {
  const std::vector<Texture> built_in = load_textures({});
  for (size_t i = 0; i < textures.size(); ++i) {
    if (textures[i].file == built_in.at(i).file) textures[i] = {};
  }
  return textures;
}

}  // namespace

SectorPlan::SectorPlan(const Blueprint& blueprint, int tiles_across)
    : whole_(blueprint),
      excerpter_(blueprint.site, blueprint.bay_lines),
      own_textures_(without_built_in_files(blueprint.blank.textures)),
      props_(index_by(blueprint.gameplay.props,
                      [](const Marker& prop) {
                        return plan_of({&prop.position, 1});
                      })),
      lit_lanes_(index_by(blueprint.gameplay.lanes.lanes,
                          [](const Lane& lane) { return lane.light ? plan_of(lane.path) : Box(); })),
      clearings_(index_by(blueprint.clearings, [](const Clearing& disc) {
        return Box{disc.at, disc.at}.grown(disc.radius);
      })) {
  const Box world = blueprint.site.features().world();
  const std::vector<Tile> tiles = tiles_of(world);
  const int columns = tiles.back().column / tiles_across + 1;
  const auto index_of = [&](int column, int row) -> size_t {
    return row / tiles_across * columns + column / tiles_across;
  };
  sectors_.resize(index_of(tiles.back().column, tiles.back().row) + 1);
  for (const Tile& tile : tiles) {
    Sector& sector = sectors_[index_of(tile.column, tile.row)];
    const glm::ivec2 cell = glm::ivec2(tile.column, tile.row) / tiles_across;
    sector.name = fmt::format("{}_{}", cell.x, cell.y);
    sector.span = {world, cell * tiles_across, (cell + 1) * tiles_across - 1};
    sector.box.add(tile.box.min);
    sector.box.add(tile.box.max);
  }
  for (std::uint32_t place = 0; place < blueprint.places.size(); ++place) {
    const auto [row, column] = TileSpan{world}.cell_at(blueprint.places[place]);
    sectors_[index_of(column, row)].places.push_back(place);
  }
}

Gameplay SectorPlan::gameplay_in(const Box& box) const {
  const Gameplay& whole = whole_.gameplay;
  Gameplay part;
  if (plan_of(whole.race).touches(box)) part.race = whole.race;
  if (plan_of(whole.drag).touches(box)) part.drag = whole.drag;
  std::ranges::copy_if(whole.events, std::back_inserter(part.events),
                       [&](const CrashEvent& event) { return plan_of(event).touches(box); });
  part.props = picked(whole.props, props_.find(box));
  part.lanes.lanes = picked(whole.lanes.lanes, lit_lanes_.find(box));
  // These are numbered across the level, so a change anywhere would alter them.
  Picks signals;
  for (const Lane& lane : part.lanes.lanes) signals.push_back(lane.light.value_or(Light()).signal);
  sort_and_merge(signals);
  for (Lane& lane : part.lanes.lanes) {
    lane.turns.clear();
    if (lane.light) lane.light->signal = place_among(signals, lane.light->signal);
  }
  return part;
}

SectorInput SectorPlan::input(size_t index) const {
  const Sector& sector = sectors_[index];
  const double margin = std::ceil(dressing_margin(whole_.recipe.style.streets) / kMarginStep) * kMarginStep;
  const Box surround = sector.box.grown(margin);
  Excerpt site = excerpter_.cut(surround);
  const Box reach = site.reach;
  site.features.scenery = excerpter_.scenery_in(reach);
  return {.name = sector.name,
          .span = sector.span,
          .surround = surround,
          .site = std::move(site),
          .recipe = whole_.recipe,
          .copyright = whole_.blank.copyright,
          .textures = own_textures_,
          .gameplay = gameplay_in(reach),
          .clearings = picked(whole_.clearings, clearings_.find(reach)),
          .fixtures = whole_.fixtures,
          .places = picked(whole_.places, sector.places)};
}

}  // namespace bitumen
