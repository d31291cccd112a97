#include "pipeline/buildings/buildings.hpp"

#include <fmt/core.h>

#include "pipeline/buildings/cutting.hpp"
#include "pipeline/buildings/footprint.hpp"
#include "pipeline/buildings/rooftop.hpp"
#include "pipeline/buildings/shell.hpp"
#include "pipeline/geometry/clip.hpp"
#include "pipeline/geometry/variation.hpp"

namespace bitumen {
namespace {

constexpr double kCanopyPostWidth = 0.3;
constexpr double kPostInset = 0.4;
constexpr double kPostFooting = 0.5;
constexpr double kWidestSpan = 10;
constexpr double kNarrowestSpan = 2.5;

void add_posts(MeshBuilder& mesh, const Block& canopy, Finish finish, const Site& site) {
  Vec2 last(kInfinity);
  for_each_edge(offset(canopy.footprint, -kPostInset), [&](Vec2 a, Vec2 b) {
    const int posts = 1 + static_cast<int>(glm::distance(a, b) / kWidestSpan);
    for (int post = 0; post < posts; ++post) {
      const Vec2 at = glm::mix(a, b, static_cast<double>(post) / posts);
      const double foot = site.land_height(at) - kPostFooting;
      if (glm::distance(at, last) < kNarrowestSpan || foot >= canopy.bottom) continue;
      if (site.keep_clear().blocks(at, kCanopyPostWidth, foot, canopy.bottom)) continue;
      add_plain_box(mesh, finish, rectangle_at(at, glm::normalize(b - a), Vec2(kCanopyPostWidth)), foot, canopy.bottom);
      last = at;
    }
  });
}

/// For each mass, whether one of its walls lies in another's.
std::vector<bool> find_shared_walls(std::span<const Mass> masses) {
  constexpr double kIndexCell = 16;
  std::vector<bool> shared(masses.size());
  if (masses.size() < 2) return shared;
  std::vector<Box> boxes;
  for (const Mass& mass : masses) boxes.push_back(bounds_of(mass.footprint));
  const BoxIndex index(boxes, kIndexCell);
  for (size_t i = 0; i < masses.size(); ++i) {
    index.for_each(boxes[i], [&](std::uint32_t other) {
      const bool side_by_side = masses[i].bottom < masses[other].top && masses[other].bottom < masses[i].top;
      if (other == i || shared[i] || !side_by_side) return;
      if (share_a_facade(masses[i].footprint, masses[other].footprint)) shared[i] = shared[other] = true;
    });
  }
  return shared;
}

/// Whether another mass stands on this one's roof, or rises through its middle.
bool is_built_over(const Mass& mass, std::span<const Mass> masses) {
  const Box box = bounds_of(mass.footprint);
  return std::ranges::any_of(masses, [&](const Mass& other) {
    if (other.top <= mass.top || other.bottom > mass.top + kParapetHeight) return false;
    if (!box.touches(bounds_of(other.footprint))) return false;
    return contains(mass.footprint, middle_of(other.footprint)) || contains(other.footprint, middle_of(mass.footprint));
  });
}

}  // namespace

/// The work on one building.
class Buildings::Job {
 public:
  Job(const Buildings& owner, BuildingMeshes& meshes, std::uint32_t index, LoneBuilding* lone = nullptr)
      : owner_(owner),
        site_(owner.site_),
        meshes_(meshes),
        lone_(lone),
        kin_(owner.kin_[index]),
        building_(building_at(index)),
        style_(style_of(building_, owner.rules_)),
        plot_(survey(site_, building_.footprint)),
        shops_(meshes.trim, site_, owner.footprints_, owner.rules_, building_.id.number, style_.use),
        leads_(kin_.facade_from == index) {}

  void run(Faults& faults) {
    std::vector<const Building*> parts;
    parts.reserve(kin_.parts.size());
    for (const std::uint32_t part : kin_.parts) parts.push_back(&building_at(part));
    std::vector<Mass> masses = masses_of(building_, parts, plot_);
    if (parts.empty()) masses.front().top += style_.lift;
    const std::vector<bool> shared = find_shared_walls(masses);
    std::optional<std::int64_t> cut_by;
    for (size_t i = 0; i < masses.size(); ++i) {
      Remains remains = make_way(masses[i], plot_, site_);
      if (!cut_by) cut_by = remains.cut_by;
      const bool open_to_sky = !remains.under_deck && (parts.empty() || !is_built_over(masses[i], masses));
      add_slabs(remains.slabs, shell_of(masses[i], shared[i] || kin_.flush), masses[i].canopy, open_to_sky);
    }
    if (cut_by) faults.push_back({FaultKind::BuildingOnStreet, building_.id, fmt::format("way {}", *cut_by)});
    if (lone_ == nullptr) return;
    lone_->plot = plot_;
    lone_->has_canopy = std::ranges::any_of(masses, &Mass::canopy);
    lone_->cut_by = cut_by;
  }

 private:
  [[nodiscard]] const Building& building_at(std::uint32_t index) const { return site_.features().buildings[index]; }
  [[nodiscard]] bool detailed() const { return owner_.detail_ == Detail::High; }

  /// That of every solid in this building's family whose walls coincide with another's.
  [[nodiscard]] Walling shared_walling() const {
    const Building& leader = building_at(kin_.facade_from);
    return {.cladding = leads_ ? style_.cladding : style_of(leader, owner_.rules_).cladding,
            .floor = (leads_ ? plot_ : survey(site_, leader.footprint)).datum(),
            .anchor = owner_.kin_[kin_.facade_from].middle};
  }

  [[nodiscard]] Shell shell_of(const Mass& mass, bool shares_walls) const {
    Shell shell{.walling = {style_.cladding, std::max(plot_.datum() + kKerbHeight, mass.bottom)}};
    if (mass.part != nullptr) {
      const Style own = style_of(*mass.part, owner_.rules_);
      const Appearance& mapped = mass.part->appearance;
      if (mapped.walls || mapped.wall_colour || mass.canopy) shell.walling.cladding = own.cladding;
      shell.roof = own.roof;
    } else if (kin_.parts.empty()) {
      shell.roof = style_.roof;
      shell.queenslander = detailed() && style_.queenslander && !shares_walls && lone_ == nullptr;
      shell.overhang = shell.queenslander || (detailed() && kin_.alone && style_.use == BuildingUse::House);
    }
    if (shares_walls) shell.walling = shared_walling();
    return shell;
  }

  void add_slabs(std::vector<Block>& slabs, Shell shell, bool canopy, bool open_to_sky) {
    if (slabs.empty()) return;
    if (slabs.size() > 1) shell.roof = {};
    shell.ceiling = slabs.back().top;
    for (Block& slab : slabs) {
      straighten(slab.footprint);
      if (slab.footprint.empty()) continue;
      const bool has_trim = detailed() && !canopy && style_.use != BuildingUse::Shed;
      shell.parapet = has_trim && open_to_sky && &slab == &slabs.back();
      const Built built = add_shell(meshes_.solid, slab, shell, plot_, site_);
      if (has_trim) add_trim(slab, built, shell.parapet && built.flat);
      if (lone_ != nullptr) lone_->blocks.push_back({slab, built.wall_top});
    }
    if (canopy) add_posts(meshes_.solid, slabs.front(), shell.walling.cladding.plain, site_);
  }

  void add_trim(const Block& slab, const Built& built, bool has_flat_roof) {
    const std::int64_t id = building_.id.number;
    const std::optional<Wall> front = shops_.add({slab.footprint, slab.bottom, built.wall_top});
    // The roof of one that overlaps another may be inside it.
    if (!has_flat_roof || !leads_) return;
    add_plant(meshes_.trim, slab, plot_, id);
    if (front && variation(id, "billboard") < owner_.rules_.billboards) {
      add_billboard(meshes_.trim, slab, plot_, *front, id);
    }
  }

  const Buildings& owner_;
  const Site& site_;
  BuildingMeshes& meshes_;
  LoneBuilding* lone_;  ///< told what was built, if there is one
  const Kinship& kin_;
  const Building& building_;
  Style style_;
  Plot plot_;
  Shops shops_;
  bool leads_;  ///< it takes its facade from no other building
};

Buildings::Buildings(const Site& site, BuildingRules rules, Detail detail)
    : site_(site),
      rules_(std::move(rules)),
      detail_(detail),
      footprints_(index_buildings(site.features().buildings)),
      kin_(find_kinship(site.features().buildings, footprints_)) {
  // A building that hangs over the edge of the world still needs a tile.
  const Box inside = site.features().world().grown(-1);
  std::vector<Box> middles(kin_.size());
  for (size_t i = 0; i < kin_.size(); ++i) {
    kin_[i].middle = glm::clamp(kin_[i].middle, inside.min, inside.max);
    if (!kin_[i].held) middles[i].add(kin_[i].middle);
  }
  middles_ = BoxIndex(middles, Tile::kSize / 2);
}

LoneBuilding Buildings::build_alone(std::uint32_t building, Faults& faults) const {
  LoneBuilding lone;
  Job(*this, lone, building, &lone).run(faults);
  return lone;
}

std::vector<Chunk> Buildings::build(const Tile& tile, Faults& faults,
                                    const std::function<bool(std::uint32_t)>& take) const {
  BuildingMeshes meshes;
  for (const std::uint32_t building : middles_.find(tile.box)) {
    if (tile.owns(kin_[building].middle) && !(take && take(building))) Job(*this, meshes, building).run(faults);
  }
  std::vector<Chunk> chunks;
  chunks.push_back(meshes.solid.finish(tile.name("buildings"), Collision::Solid));
  chunks.push_back(meshes.trim.finish(tile.name("trim"), Collision::None));
  std::erase_if(chunks, [](const Chunk& chunk) { return chunk.primitives.empty(); });
  return chunks;
}

}  // namespace bitumen
