#include "pipeline/dressing/trees.hpp"

#include <numeric>

#include "pipeline/dressing/kerbside.hpp"
#include "pipeline/dressing/power_lines.hpp"
#include "pipeline/dressing/tree_kits.hpp"
#include "pipeline/gameplay/furniture.hpp"
#include "pipeline/geometry/shape_index.hpp"
#include "pipeline/geometry/variation.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kBehindKerb = 1.15;
constexpr double kNatureStrip = 2;
constexpr double kNarrowestFootpath = 1.6;
constexpr double kFurthestTreeMove = 3.5;
constexpr double kJunctionMargin = 17;
/// Wrecks need room to slide.
constexpr double kCrashMargin = 32;
constexpr double kRowSpacing = 9;
constexpr double kNarrowest = 0.5;   ///< against a species' usual width
constexpr double kSlenderest = 1.4;  ///< height against width
constexpr double kTallest = 1.35;
constexpr double kRoomShare = 0.5;  ///< of its crown's radius that a tree keeps to itself
constexpr double kCrownSlack = 0.15;
constexpr double kHectare = 10'000;
constexpr double kLargestIsland = 250;  // square metres
constexpr double kLargestHouse = 30;    // metres across
/// Farther than this from every street, a wood is made of fewer and larger trees.
constexpr double kBackdropDistance = 40;
constexpr double kBackdropShare = 0.3;

/// The range of a tree's width and height, against those usual for its species.
struct Growth {
  Vec2 width;
  Vec2 height;
};
constexpr Growth kStreetGrowth{{0.75, 1.05}, {0.95, 1.15}};
constexpr Growth kGardenGrowth{{0.6, 1.0}, {0.55, 0.9}};
constexpr Growth kParkGrowth{{0.85, 1.5}, {0.7, 1.1}};
constexpr Growth kWoodGrowth{{1.1, 1.7}, {0.8, 1.3}};
constexpr Growth kBackdropGrowth{{1.8, 2.6}, {1.0, 1.4}};

struct Sapling {
  std::int64_t seed = 0;
  Vec2 at{0};
  Species species = Species::Broadleaf;
  Growth growth;
};

Species species_from(const TreeMix& mix, std::int64_t seed) {
  double draw = variation(seed, "species") * std::accumulate(mix.begin(), mix.end(), 0.0);
  size_t species = 0;
  while (species + 1 < mix.size() && draw >= mix[species]) draw -= mix[species++];
  return static_cast<Species>(species);
}

/// `suits` is asked about the ground.
template <class Suits>
void plant(const Room& room, const Sapling& sapling, const Suits& suits, Fixtures& trees) {
  const auto& [seed, at, species, growth] = sapling;
  const TreeKit& tree = tree_kit(species);
  const Sounding under = room.sound(at);
  if (!under.open() || !suits(under.surface)) return;
  const Vec3 foot(at, under.ground);
  const double vigour = variation(seed, "vigour");
  double width = std::lerp(growth.width.x, growth.width.y, vigour);
  double height = std::lerp(growth.height.x, growth.height.y, (vigour + variation(seed, "height")) / 2);
  if (species == Species::Palm) width = height = std::max(height, 0.7);
  width = room.elbow_room(foot, width * tree.crown_radius) / tree.crown_radius;
  if (width < kNarrowest) return;
  height = std::min(height, kSlenderest * width);
  if (!room.out_of_the_way(foot, width * tree.crown_radius, kTallest * tree.height)) {
    height = std::max(height, 1.0);
    if (!room.out_of_the_way(foot, width * tree.stem_radius, height * tree.height)) return;
    const auto overhangs = [&] {
      return room.site().keep_clear().blocks(foot, width * tree.crown_radius, foot.z + height * tree.crown_bottom,
                                             foot.z + height * tree.height);
    };
    while (overhangs()) {
      height += kCrownSlack;
      if (height > kTallest) return;
    }
  }
  trees.push_back({&tree.kit, static_cast<int>(variation(seed, "variant") * kTreeVariants), foot,
                   turned(variation(seed, "turn")), Vec3(width, width, height),
                   kRoomShare * width * tree.crown_radius});
}

bool is_grass(Surface surface) { return surface == Surface::Grass; }
bool is_verge(Surface surface) { return surface != Surface::Road; }

void plant_mapped(const Room& room, const StreetRules& rules, const Tree& tree, Fixtures& trees) {
  const NearestKerb kerb = nearest_kerb(room.site(), tree.at);
  const double move = std::max(0.0, kBehindKerb - kerb.beyond);
  if (move > kFurthestTreeMove) return;
  const bool in_street = kerb.beyond < kFurthestTreeMove;
  const Species species = tree.species != Species::Count
                              ? tree.species
                              : species_from(in_street ? rules.street_trees : rules.park_trees, tree.id);
  const size_t before = trees.size();
  plant(
      room, {tree.id, tree.at + kerb.outward * move, species, in_street ? kStreetGrowth : kParkGrowth},
      [](Surface /*any*/) { return true; }, trees);
  // Mapped trees may stand as close as they really do.
  if (trees.size() > before) trees.back().room /= 2;
}

bool near_crash(const Gameplay& gameplay, Vec2 p) {
  return std::ranges::any_of(gameplay.events, [&](const CrashEvent& event) {
    return glm::distance(Vec2(from_glb(event.centre)), p) < kCrashMargin;
  });
}

void plant_kerb(const Room& room, const StreetRules& rules, const Strand& strand, Side side, Fixtures& trees) {
  const bool wired = rules.power_lines && side == wired_side(room.site(), strand);
  std::int64_t index = side;
  for (const KerbPoint& kerb : along_kerb(room.site(), strand, side, rules.tree_spacing, kJunctionMargin)) {
    const Way& way = *kerb.way;
    const std::int64_t seed = seed_of(seed_of(way.id, std::lround(kerb.at.x + kerb.at.y)), index += 2);
    if (way.kind < WayClass::Primary || way.kind > WayClass::LivingStreet || way.link || way.roundabout) continue;
    if ((wired && has_power_lines(way)) || variation(seed, "kerb") >= rules.kerb_share) continue;
    const double stagger = (variation(seed, "stagger") - 0.5) * rules.tree_spacing / 3;
    const Vec2 at = kerb.behind(kerb.verge < kNarrowestFootpath ? kerb.verge + kNatureStrip : kBehindKerb) +
                    left_of(kerb.outward) * stagger;
    if (!near_crash(room.gameplay(), at))
      plant(room, {seed, at, species_from(rules.street_trees, seed), kStreetGrowth}, is_verge, trees);
  }
}

void plant_garden(const Room& room, const StreetRules& rules, const Building& house, const ShapeIndex& treeless,
                  Fixtures& trees) {
  constexpr int kTries = 2;
  constexpr double kFromWall = 4;
  const std::int64_t id = house.id.number;
  if (house.part || house.use > BuildingUse::Apartments || variation(id, "garden") >= rules.garden_share) return;
  const Box box = bounds_of(house.footprint);
  const double across = std::max(box.size().x, box.size().y);
  const size_t before = trees.size();
  for (int attempt = 0; attempt < kTries && trees.size() == before && across < kLargestHouse; ++attempt) {
    const std::int64_t seed = seed_of(id, attempt);
    const Vec2 at = box.centre() + turned(variation(seed, "corner")) * (across / 2 + kFromWall);
    if (!treeless.first_at(at))
      plant(room, {seed, at, species_from(rules.park_trees, seed), kGardenGrowth}, is_grass, trees);
  }
}

/// A patch too small for the grid gets one tree: in its middle or, if a lamp is there, toward one end.
void plant_island(const Room& room, const TreeMix& mix, const Ring& ring, std::int64_t seed, Fixtures& trees) {
  const double size = signed_area(ring);
  if (size <= 0 || size > kLargestIsland || near_crash(room.gameplay(), ring.front())) return;
  const Box box = bounds_of(ring);
  const Vec2 length = box.size().x > box.size().y ? Vec2(box.size().x, 0) : Vec2(0, box.size().y);
  const size_t before = trees.size();
  for (const double share : {0.0, 0.3}) {
    if (trees.size() == before)
      plant(room, {seed, box.centre() + length * share, species_from(mix, seed), kGardenGrowth}, is_grass, trees);
  }
}

/// One tree at most in each square of a grid.
void plant_area(const Room& room, const StreetRules& rules, const Area& area, const ShapeIndex& treeless,
                Fixtures& trees) {
  const bool wood = area.cover == Cover::Wood;
  const double density = wood ? rules.wood_density : rules.park_density;
  if ((!wood && area.cover != Cover::Park) || area.treeless || density == 0 || room.extent().empty()) return;
  const TreeMix& mix = wood ? rules.wood_trees : rules.park_trees;
  for (const Ring& ring : area.shape)
    plant_island(room, mix, ring, seed_of(area.id.number, std::lround(ring.front().x + ring.front().y)), trees);
  const ShapeIndex inside(std::array{&area.shape});
  const double cell = std::sqrt(kHectare / density);
  const Box box = bounds_of(area.shape);
  const glm::ivec2 low(glm::floor(glm::max(box.min, room.extent().min) / cell));
  const glm::ivec2 high(glm::floor(glm::min(box.max, room.extent().max) / cell));
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const std::int64_t seed = seed_of(seed_of(area.id.number, y), x);
      const Vec2 at = Vec2(x + variation(seed, "east"), y + variation(seed, "north")) * cell;
      if (!inside.covers(0, at)) continue;
      const bool backdrop = wood && !room.site().keep_clear().segments().any(Box{at, at}.grown(kBackdropDistance));
      if (backdrop && variation(seed, "backdrop") >= kBackdropShare) continue;
      if (treeless.first_at(at) || near_crash(room.gameplay(), at)) continue;
      const Growth& growth = backdrop ? kBackdropGrowth : wood ? kWoodGrowth : kParkGrowth;
      plant(room, {seed, at, species_from(mix, seed), growth}, is_grass, trees);
    }
  }
}

}  // namespace

Fixtures mapped_trees(const Room& room, const StreetRules& rules) {
  const Scenery& scenery = room.site().features().scenery;
  std::vector<Tree> all = scenery.trees;
  for (const Boundary& row : scenery.boundaries) {
    if (row.kind != BoundaryKind::TreeRow) continue;
    const Species species = species_from(rules.street_trees, row.id);
    std::int64_t index = 0;
    along_line(row.points, kRowSpacing, [&](Vec2 at, Vec2 /*heading*/) {
      all.push_back({seed_of(row.id, index++), at, species});
    });
  }
  return gather_in_batches<Fixture>(all.size(),
                                    [&](size_t i, Fixtures& trees) { plant_mapped(room, rules, all[i], trees); });
}

Fixtures invented_trees(const Room& room, const StreetRules& rules) {
  const std::vector<Strand>& strands = room.site().network().strands;
  const std::vector<Building>& buildings = room.site().features().buildings;
  const std::vector<Area>& areas = room.site().features().areas;
  std::vector<const Shape*> shapes(areas.size());
  std::ranges::transform(areas, shapes.begin(), [](const Area& area) { return area.treeless ? &area.shape : nullptr; });
  const ShapeIndex treeless(shapes);

  Fixtures all = gather_in_batches<Fixture>(2 * strands.size(), [&](size_t i, Fixtures& trees) {
    plant_kerb(room, rules, strands[i / 2], static_cast<Side>(i % 2), trees);
  });
  extend(all, gather_in_batches<Fixture>(buildings.size(), [&](size_t i, Fixtures& trees) {
           plant_garden(room, rules, buildings[i], treeless, trees);
         }));
  // One park may take as long as hundreds of gardens.
  constexpr size_t kAreasPerBatch = 4;
  const auto plant_one = [&](size_t i, Fixtures& trees) { plant_area(room, rules, areas[i], treeless, trees); };
  extend(all, gather_in_batches<Fixture>(areas.size(), plant_one, kAreasPerBatch));
  return all;
}

}  // namespace bitumen
