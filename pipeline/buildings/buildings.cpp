#include "pipeline/buildings/buildings.hpp"

#include <fmt/core.h>

#include "pipeline/buildings/cutting.hpp"
#include "pipeline/buildings/footprint.hpp"
#include "pipeline/buildings/roof.hpp"
#include "pipeline/geometry/clip.hpp"

namespace bitumen {
namespace {

constexpr double kPostWidth = 0.3;
constexpr double kPostInset = 0.4;
constexpr double kPostFooting = 0.5;
constexpr double kWidestSpan = 10;
constexpr double kNarrowestSpan = 2.5;

void add_posts(MeshBuilder& mesh, const Block& canopy, Material material, const Site& site) {
  Vec2 last(kInfinity);
  for_each_edge(offset(canopy.footprint, -kPostInset), [&](Vec2 a, Vec2 b) {
    const int posts = 1 + static_cast<int>(glm::distance(a, b) / kWidestSpan);
    for (int post = 0; post < posts; ++post) {
      const Vec2 at = glm::mix(a, b, static_cast<double>(post) / posts);
      const double foot = site.land_height(at) - kPostFooting;
      if (glm::distance(at, last) < kNarrowestSpan || foot >= canopy.bottom) continue;
      if (site.keep_clear().blocks(at, kPostWidth, foot, canopy.bottom)) continue;
      mesh.box(material, {at, foot}, glm::normalize(b - a), {kPostWidth, kPostWidth, canopy.bottom - foot});
      last = at;
    }
  });
}

}  // namespace

Buildings::Buildings(const Site& site) : site_(site), kin_(find_kinship(site.features().buildings)) {
  // A building that hangs over the edge of the world still needs a tile.
  const Box inside = site.features().world().grown(-1);
  std::vector<Box> middles(kin_.size());
  for (size_t i = 0; i < kin_.size(); ++i) {
    kin_[i].middle = glm::clamp(kin_[i].middle, inside.min, inside.max);
    if (!kin_[i].held) middles[i].add(kin_[i].middle);
  }
  middles_ = BoxIndex(std::move(middles), Tile::kSize / 2);
}

std::vector<Chunk> Buildings::build(const Tile& tile, Faults& faults) const {
  MeshBuilder mesh;
  for (const std::uint32_t building : middles_.find(tile.box)) {
    if (tile.owns(kin_[building].middle)) add(mesh, building, faults);
  }
  std::vector<Chunk> chunks;
  Chunk chunk = mesh.finish(tile.name("buildings"), Collision::Solid);
  if (!chunk.primitives.empty()) chunks.push_back(std::move(chunk));
  return chunks;
}

void Buildings::add(MeshBuilder& mesh, std::uint32_t building, Faults& faults) const {
  const std::vector<Building>& all = site_.features().buildings;
  const Kinship& kin = kin_[building];
  std::vector<const Building*> parts;
  parts.reserve(kin.parts.size());
  for (const std::uint32_t part : kin.parts) parts.push_back(&all[part]);

  Style style = style_of(all[building]);
  if (kin.facade_from != building) style.facade = style_of(all[kin.facade_from]).facade;
  if (!parts.empty()) style.form = RoofForm::Flat;

  const Plot plot = survey(site_, all[building].footprint);
  std::optional<std::int64_t> cut_by;
  for (Mass& mass : masses_of(all[building], parts, plot)) {
    const bool canopy = mass.canopy;
    const Remains remains = make_way(std::move(mass), plot, site_);
    if (!cut_by) cut_by = remains.cut_by;
    for (const Block& slab : remains.slabs) {
      add_roofed(mesh, slab, remains.slabs.size() == 1 ? style : Style{.facade = style.facade}, plot);
    }
    if (canopy && !remains.slabs.empty()) add_posts(mesh, remains.slabs.front(), style.facade, site_);
  }
  if (cut_by) faults.push_back({FaultKind::BuildingOnStreet, all[building].id, fmt::format("way {}", *cut_by)});
}

}  // namespace bitumen
