#include "pipeline/cells/edifices.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "pipeline/buildings/footprint.hpp"
#include "pipeline/buildings/walls.hpp"
#include "pipeline/cells/split.hpp"
#include "pipeline/cells/support.hpp"
#include "pipeline/geometry/clip.hpp"

namespace bitumen {
namespace {

constexpr std::int64_t kFirstId = 1'000'000'000'000'000;
constexpr std::int64_t kIdsForEach = 100;

[[noreturn]] void reject(const Edifice& edifice, std::string_view problem) {
  throw DataError(fmt::format("{}: {}", edifice.title, problem));
}

Building building_of(const Edifice& edifice, const Floors& tier, OsmId id, double bottom) {
  return {.id = id,
          .use = tier.room.use,
          .footprint = {rectangle_at(edifice.at, edifice.right(), tier.plan())},
          .height = bottom + tier.height(),
          .min_height = bottom,
          .appearance = {.walls = tier.room.facade, .wall_colour = edifice.colour, .roof = RoofShape::Flat}};
}

/// The outline comes first, and has the walls of the tallest tier and the use of the lowest.
std::vector<Building> buildings_of(const Edifice& edifice, OsmId id) {
  std::vector<Building> all{building_of(edifice, std::ranges::max(edifice.stack, {}, &Floors::height), id, 0)};
  if (edifice.stack.size() == 1) return all;
  Shape plans;
  double height = 0;
  for (const Floors& tier : edifice.stack) {
    ++id.number;
    all.push_back(building_of(edifice, tier, id, height));
    all.back().part = true;
    plans.push_back(all.back().footprint.front());
    height += tier.height();
  }
  all.front().footprint = unite(plans);
  all.front().height = height;
  all.front().use = edifice.stack.front().room.use;
  return all;
}

struct Placed {
  Vec3 foot;
  Vec2 along;
};

Placed on_roof(const Edifice& edifice, const Attachment& item, const LoneBuilding& built) {
  const Vec2 at = edifice.at + edifice.right() * item.at.x - edifice.facing * item.at.y;
  const auto under = std::find_if(built.blocks.rbegin(), built.blocks.rend(),
                                  [&](const Block& block) { return contains(block.footprint, at); });
  return {{at, (under == built.blocks.rend() ? built.blocks.back() : *under).top}, edifice.right()};
}

Placed on_wall(const Edifice& edifice, const Attachment& item, const LoneBuilding& built) {
  Vec2 outward = edifice.facing;
  for (auto side = static_cast<int>(Mount::Front); side < static_cast<int>(item.on); ++side)
    outward = -left_of(outward);
  const double foot = built.plot.datum() + item.at.y;
  size_t tier = 0;
  while (tier + 1 < built.blocks.size() && built.blocks[tier].top <= foot) ++tier;
  const Vec2 plan = edifice.stack[tier].plan();
  const double out = ((item.on == Mount::Front || item.on == Mount::Back ? plan.y : plan.x) + item.size.y) / 2;
  return {{edifice.at + outward * out + left_of(outward) * item.at.x, foot}, left_of(outward)};
}

void add_items(const Edifice& edifice, const Site& site, LoneBuilding& built, CellGraph& graph) {
  for (const Attachment& item : edifice.items) {
    const auto [foot, along] = (item.on == Mount::Roof ? on_roof : on_wall)(edifice, item, built);
    const Ring ring = rectangle_at(foot, along, item.size);
    const double top = foot.z + item.size.z;
    for (const Corridor& lane : site.keep_clear().corridors_over({ring})) {
      if (lane.bottom >= top || lane.top <= foot.z) continue;
      if (intersect({ring}, site.keep_clear().outlines_of({&lane, 1})).empty()) continue;
      reject(edifice, fmt::format("its {} is on a street; move it", item.name));
    }
    graph.cells.push_back(cell_at(foot, along, item.size, item.material));
    graph.cells.back().grounded = foot.z <= site.land_height(foot) + kKerbHeight;
    const Tint tint(graph.materials[item.material].colour * float{UINT8_MAX}, UINT8_MAX);
    add_plain_box(built.solid, {Material::WallPlaster, tint}, ring, foot.z, top);
  }
}

}  // namespace

OsmId id_of_edifice(size_t index) {
  return {OsmType::Relation, kFirstId + kIdsForEach * static_cast<std::int64_t>(index)};
}

void add_edifices(std::span<const Edifice> edifices, Features& features) {
  for (size_t index = 0; index < edifices.size(); ++index) {
    const Edifice& edifice = edifices[index];
    if (!features.box.contains(edifice.at)) reject(edifice, "is outside the level");
    const std::vector<Building> added = buildings_of(edifice, id_of_edifice(index));
    const Shape& ground = added.front().footprint;
    const Box box = bounds_of(ground);
    std::erase_if(features.buildings, [&](const Building& other) {
      if (!box.touches(bounds_of(other.footprint)) || intersect(ground, other.footprint).empty()) return false;
      if (other.id >= id_of_edifice(0)) reject(edifice, "overlaps another structure");
      return true;
    });
    features.buildings.insert(features.buildings.end(), added.begin(), added.end());
  }
}

CellGraph split_edifice(const Edifice& edifice, const std::vector<CellMaterial>& materials, const Site& site,
                        LoneBuilding& built) {
  if (built.cut_by) reject(edifice, fmt::format("stands on a street (way {}); move it", *built.cut_by));
  if (built.blocks.size() != edifice.stack.size()) reject(edifice, "stands on a street; move it");
  CellGraph graph{materials};
  for (size_t tier = 0; tier < built.blocks.size(); ++tier) {
    const Prefab& room = edifice.stack[tier].room;
    if (split_block(built.blocks[tier], built.plot, room, graph.cells)) continue;
    if (graph.cells.size() <= kMostCells) reject(edifice, fmt::format("its {} is too small for its walls", room.name));
    break;
  }
  const size_t first_item = graph.cells.size();
  add_items(edifice, site, built, graph);
  if (graph.cells.size() > kMostCells) reject(edifice, fmt::format("has more than {} cells", kMostCells));
  link_cells(graph);
  if (const std::optional<size_t> loose = first_unsupported(graph)) {
    const Cell& cell = graph.cells[*loose];
    const std::string what = *loose < first_item ? fmt::format("cell {} ({})", *loose, materials[cell.material].name)
                                                 : fmt::format("item {} ({})", *loose - first_item + 1,
                                                               edifice.items[*loose - first_item].name);
    reject(edifice, fmt::format("{} at {:.1f}, {:.1f}, {:.1f} has no path to the ground", what, cell.centre.x,
                                cell.centre.y, cell.centre.z));
  }
  return graph;
}

}  // namespace bitumen
