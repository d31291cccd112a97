#include "pipeline/buildings/shell.hpp"

#include "pipeline/buildings/footprint.hpp"
#include "pipeline/buildings/queenslander.hpp"
#include "pipeline/buildings/roof.hpp"
#include "pipeline/geometry/variation.hpp"

namespace bitumen {
namespace {

constexpr double kLowestEaves = 2.5;
constexpr double kLeastRise = 0.6;
constexpr double kOverhang = 0.45;
constexpr double kParapetFoot = 0.45;
constexpr Finish kSoffit{Material::WallPlaster};
constexpr std::array<Rgb, 5> kFlatRoofColours{
    {{225, 225, 225}, {190, 190, 194}, {216, 206, 192}, {160, 162, 166}, {196, 204, 200}}};

/// The shade follows from the height alone, so two roofs that overlap in one plane cannot flicker.
Finish flat_roofing(double height) {
  constexpr double kStepsPerMetre = 20;
  return {Material::RoofFlat, tint_of(pick(std::llround(height * kStepsPerMetre), "flat roof", kFlatRoofColours))};
}

/// The strip between two rings that have a corner for each other's, shaded as if it were level.
void add_strip(MeshBuilder& mesh, Finish finish, const Ring& outer, double outer_height, const Ring& inner,
               double inner_height, Facing facing) {
  const auto count = static_cast<std::uint32_t>(2 * outer.size());
  std::vector<MappedCorner> corners;
  std::vector<Triangle> triangles;
  corners.reserve(count);
  triangles.reserve(count);
  const std::uint32_t side = facing == Facing::Up ? 0 : 1;
  for (std::uint32_t i = 0; i < count; i += 2) {
    corners.push_back({{outer[i / 2], outer_height}, outer[i / 2]});
    corners.push_back({{inner[i / 2], inner_height}, inner[i / 2]});
    const std::uint32_t next = (i + 2) % count;
    triangles.push_back({i + side, next + side, next + 1 - side});
    triangles.push_back({i + side, next + 1 - side, i + 1 - side});
  }
  mesh.mapped(finish, corners, triangles, {0, 0, facing == Facing::Up ? 1 : -1});
}

/// The roof inside a parapet, or nothing if the outline is too intricate for one.
Shape inside_parapet(const Shape& footprint) {
  Shape inside;
  for (const Ring& ring : footprint) {
    std::optional<Ring> moved = inset(ring, kParapetFoot);
    if (!moved) return {};
    inside.push_back(std::move(*moved));
  }
  return inside;
}

/// Covers `inside` with the triangles of its footprint where they still serve, which is far quicker than new ones.
Triangulation cover_inside(Triangulation cover, const Shape& footprint, const Shape& inside) {
  constexpr size_t kMostSought = 64;
  if (footprint.size() > 1 || cover.points.size() > kMostSought) return triangulate(inside);
  for (Vec2& p : cover.points) {
    const size_t corner = std::ranges::find(footprint[0], p) - footprint[0].begin();
    if (corner == footprint[0].size()) return triangulate(inside);
    p = inside[0][corner];
  }
  const auto is_turned = [&p = cover.points](const Triangle& t) {
    return cross(p[t[1]] - p[t[0]], p[t[2]] - p[t[0]]) <= 0;
  };
  return std::ranges::any_of(cover.triangles, is_turned) ? triangulate(inside) : cover;
}

Built add_flat_roofed(MeshBuilder& mesh, const Block& block, const Shell& shell) {
  const Shape inside = shell.parapet ? inside_parapet(block.footprint) : Shape();
  const double wall_top = block.top + (inside.empty() ? 0 : kParapetHeight);
  const Walling walling = shell.walling.up_to(shell.ceiling);
  for (const Ring& ring : block.footprint) add_walls(mesh, walling, ring, block.bottom, wall_top);
  Triangulation cover = triangulate(block.footprint);
  add_level(mesh, kSoffit, cover, block.bottom, Facing::Down);
  for (size_t i = 0; i < inside.size(); ++i) {
    add_strip(mesh, {Material::RoofFlat}, block.footprint[i], wall_top, inside[i], block.top, Facing::Up);
  }
  if (!inside.empty()) cover = cover_inside(std::move(cover), block.footprint, inside);
  add_level(mesh, flat_roofing(block.top), cover, block.top, Facing::Up);
  return {true, wall_top};
}

std::optional<Ring> overhang_of(const Ring& walls, const Site& site) {
  std::optional<Ring> eaves = inset(walls, -kOverhang);
  if (eaves && !site.keep_clear().corridors_over({*eaves}).empty()) eaves.reset();
  return eaves;
}

}  // namespace

Built add_shell(MeshBuilder& mesh, const Block& block, const Shell& shell, const Plot& plot, const Site& site) {
  const double room = block.top - std::max(plot.high + kLowestEaves, block.bottom);
  if (shell.roof.shape == RoofShape::Flat || block.footprint.size() > 1 || room < kLeastRise) {
    return add_flat_roofed(mesh, block, shell);
  }
  Ring walls = block.footprint.front();
  const std::optional<Ring> overhang = shell.overhang ? overhang_of(walls, site) : std::nullopt;
  const std::optional<Pitch> pitch = pitch_over(overhang ? *overhang : walls, shell.roof);
  if (!pitch) return add_flat_roofed(mesh, block, shell);

  constexpr double kTallestQueenslanderRoof = 2.4;
  const double usual_rise = shell.queenslander ? std::min(pitch->rise, kTallestQueenslanderRoof) : pitch->rise;
  const double eaves = block.top - std::clamp(shell.roof.rise.value_or(usual_rise), kLeastRise, room);
  add_level(mesh, kSoffit, triangulate(block.footprint), block.bottom, Facing::Down);
  Walling walling = shell.walling;
  double foot = block.bottom;
  if (shell.queenslander && overhang) {
    foot = walling.floor = deck_height(plot, eaves);
    Rooms rooms = add_stumps_and_verandah(mesh, {{walls}, block.bottom, foot}, eaves, site);
    walls = std::move(rooms.outline);
    walling.entrance = rooms.entrance;
  }
  add_walls(mesh, walling.up_to(eaves), walls, foot, eaves);
  if (overhang) add_strip(mesh, kSoffit, *overhang, eaves, walls, eaves, Facing::Down);
  add_pitch(mesh, *pitch, shell.roof.roofing, walling, eaves, block.top);
  return {false, eaves};
}

}  // namespace bitumen
