#include "pipeline/dressing/kerbside.hpp"
#include "pipeline/dressing/shapes.hpp"
#include "pipeline/geometry/variation.hpp"
#include "pipeline/landmarks/kinds.hpp"

/// The arbour and the canopies: masts on both sides of a walk, which reach over it along their own x.
namespace bitumen {
namespace {

constexpr double kMastRadius = 0.4;
constexpr int kTendrilVariants = 3;
constexpr double kWingReach = 8;
constexpr double kWingHalfSpan = 6;

struct Colonnade {
  const Kit& kit;
  double spacing;
  double reach;                ///< of the kit as it is drawn
  std::vector<Vec3> extremes;  ///< points of the kit that must be in the open air
};

/// Leans back, sweeps over the walk and ends in a curl.
std::vector<Vec3> tendril_path(int variant) {
  std::vector<Vec3> path{{0, 0, -kSunk}, {-0.1, 0, 1.5}};
  Vec2 at(-0.2, 3.6 + 0.55 * variant);
  double turn = 0.255;
  double step = 1.25;
  for (int joint = 0; joint < 13; ++joint) {
    path.emplace_back(at.x, 0, at.y);
    at += turned(turn) * step;
    turn -= joint < 4 ? 0.05 : -0.13;
    step *= joint < 4 ? 0.98 : 0.8;
  }
  return path;
}

void draw_tendril(MeshBuilder& mesh, int variant) {
  const std::vector<Vec3> path = tendril_path(variant);
  add_bough(mesh, Material::Girder, path, {0, 1, 0}, {0.14, 0.05});
  std::vector<Clump> vine;
  for (int row = 0; row < 3; ++row) {
    // A spray of three that touch, with the middle one on the tendril.
    const Vec3 middle = glm::mix(path[4 + row], path[5 + row], variation(seed_of(variant, row), "along"));
    for (int i = -1; i <= 1; ++i) {
      const std::int64_t seed = seed_of(seed_of(variant, row), i);
      const double size = 0.6 + 0.25 * variation(seed, "size");
      vine.push_back({middle + Vec3(0, i * 1.15, 0.15), Vec3(1.2, 1.6, 0.7) * size,
                      variation(seed, "bloom") < 0.72 ? Material::Bougainvillea : Material::Leaves});
    }
  }
  add_foliage(mesh, vine, 5, variant);
}

/// `along` runs from the mast to the tip, and `across` from -1 to 1.
Vec3 on_wing(double along, double across) {
  const double half_span = kWingHalfSpan * (0.3 + 1.9 * along - 1.55 * along * along);
  return {along * kWingReach - 0.8 * along * across * across, across * half_span,
          7 + 3.6 * along - 1.5 * along * along + 0.9 * along * across * across};
}

void draw_wing(MeshBuilder& mesh, int /*variant*/) {
  constexpr int kRibs = 6;
  constexpr Vec3 kMastHead{0.5, 0, 12.5};
  std::vector<Curve> ribs(kRibs + 1);
  for (int rib = 0; rib <= kRibs; ++rib) {
    for (int i = 0; i <= kRibs; ++i) ribs[rib].push_back(on_wing(1.0 * i / kRibs, 2.0 * rib / kRibs - 1));
    add_bough(mesh, Material::Girder, ribs[rib], {0, 1, 0}, {0.13, 0.05});
  }
  Skin sail = loft(ribs, Lofting::Open);
  for (size_t i = 0, top = sail.size(); i < top; ++i) sail.push_back(back_of(sail[i], 0));
  mesh.skin(Material::WhiteMetal, sail);
  add_bar(mesh, Material::Girder, on_wing(0, -1), on_wing(0, 1), 0.3);
  add_bough(mesh, Material::Girder, std::array{-kUpward * kSunk, on_wing(0, 0), kMastHead}, {0, 1, 0}, {0.3, 0.1});
  for (const double across : {-1.0, 0.0, 1.0})
    add_rod(mesh, Material::Girder, kMastHead, on_wing(4.0 / kRibs, across), Vec2(0.035), 4);
}

bool in_open_air(const Room& room, Vec3 p) {
  const Sounding under = room.sound(p);
  return std::max(under.ground, under.cover) < p.z && room.out_of_the_way(p, kMastRadius, 1);
}

/// Tries places ever farther from the wished one: along the walk, and back from it.
std::optional<Fixture> mast_at(const Room& room, const Colonnade& row, Vec2 middle, Vec2 inward, double half_width) {
  for (const double back : {0.6, 1.3, 2.2}) {
    for (const double slide : {0.0, 0.15, -0.15, 0.3, -0.3}) {
      const Vec2 at = middle - inward * (half_width + back) + left_of(inward) * slide * row.spacing;
      const auto under = room.footing(at, kMastRadius, kHeadroom);
      if (!under || room.to_walls(at, kMastRadius) < kMastRadius) continue;
      const double stretch = std::clamp((half_width + back) / row.reach, 0.7, 1.3);
      const Fixture mast{&row.kit, 0, {at, under->ground}, inward, {stretch, 1, 1}, row.reach * stretch * 0.8};
      if (std::ranges::all_of(row.extremes, [&](Vec3 p) { return in_open_air(room, placed(mast, p)); })) return mast;
    }
  }
  return std::nullopt;
}

Fixtures line_walks(const Room& room, const Ways& ways, const Colonnade& row) {
  Fixtures masts;
  for (const Way* way : ways) {
    if ((way->kind != WayClass::Pedestrian && way->kind != WayClass::Footway) || way->structure != Structure::Surface)
      continue;
    along_line(way->points, row.spacing, [&](Vec2 middle, Vec2 heading) {
      for (const double side : {-1.0, 1.0}) {
        if (const auto mast = mast_at(room, row, middle, left_of(heading) * side, way->width / 2))
          masts.push_back(*mast);
      }
    });
  }
  return masts;
}

std::vector<Post> mast_post(double width) { return {{-kUpward * kSunk, {width, width, kHeadroom}}}; }

}  // namespace

bool add_arbour(const Room& room, const Ways& ways, Monuments& made) {
  static const Kit kit{"arbour", draw_tendril, mast_post(0.3)};
  Fixtures tendrils = line_walks(room, ways, {kit, 4, 3.2, {{0.5, -2, 5.2}, {0.5, 2, 5.2}, {3.5, 0, 6.5}}});
  for (size_t i = 0; i < tendrils.size(); ++i)
    tendrils[i].variant = static_cast<int>(variation(seed_of(ways[0]->id, i), "tendril") * kTendrilVariants);
  extend(made.fixtures, tendrils);
  return !tendrils.empty();
}

bool add_canopies(const Room& room, const Ways& ways, Monuments& made) {
  static const Kit kit{"canopy", draw_wing, mast_post(0.5)};
  const Fixtures wings = line_walks(
      room, ways,
      {kit, 26, kWingReach, {on_wing(0, -1), on_wing(0, 1), on_wing(0.6, -1), on_wing(0.6, 1), on_wing(1, 0)}});
  extend(made.fixtures, wings);
  return !wings.empty();
}

}  // namespace bitumen
