#include "pipeline/dressing/tree_kits.hpp"

#include "pipeline/dressing/shapes.hpp"
#include "pipeline/geometry/variation.hpp"

namespace bitumen {
namespace {

constexpr int kTrunkSides = 6;
constexpr int kLimbSides = 4;
constexpr int kCrownSides = 7;
constexpr double kForkHeight = 3.2;

/// A trunk that forks into a limb for each clump.
void draw_forked(MeshBuilder& mesh, double girth, Material bark, std::span<const Clump> clumps, int seed) {
  const std::array outline{Vec2(girth * 1.7, -kSunk), Vec2(girth, 0.7), Vec2(girth * 0.85, kForkHeight + 0.3)};
  mesh.skin(bark, lathe(outline, Vec3(0), kUpward, kTrunkSides));
  for (const Clump& clump : clumps) {
    const Vec3 tip(Vec2(clump.centre) * 0.75, clump.centre.z);
    add_rod(mesh, bark, {0, 0, kForkHeight - 0.3}, tip, {girth * 0.8, girth * 0.35}, kLimbSides);
  }
  add_foliage(mesh, clumps, kCrownSides, seed);
}

void draw_fig(MeshBuilder& mesh, int variant) {
  constexpr Material kLeaves = Material::DarkLeaves;
  const std::array<Clump, 3> clumps = {{{{1.7, 0.3, 7.1}, {3.2, 3.2, 2.4}, kLeaves},
                                        {{-1.2, 1.4, 7.7 + 0.5 * variant}, {3.1, 3.1, 2.7}, kLeaves},
                                        {{-0.8, -1.7, 6.9}, {3.0, 3.0, 2.2}, kLeaves}}};
  draw_forked(mesh, 0.42, Material::PaleBark, clumps, variant);
}

void draw_jacaranda(MeshBuilder& mesh, int variant) {
  constexpr Material kBloom = Material::Jacaranda;
  const std::array<Clump, 3> clumps = {{{{1.8, 0, 6.6}, {2.6, 2.6, 1.9}, kBloom},
                                        {{-0.9, 1.4, 7.5 - 0.4 * variant}, {2.7, 2.7, 2.0}, kBloom},
                                        {{-1.0, -1.6, 6.5 + 0.5 * variant}, {2.5, 2.5, 1.8}, kBloom}}};
  draw_forked(mesh, 0.24, Material::Bark, clumps, kTreeVariants + variant);
}

void draw_broadleaf(MeshBuilder& mesh, int variant) {
  const Material leaves = variant == 0 ? Material::Leaves : Material::OliveLeaves;
  const std::array<Clump, 3> clumps = {{{{1.3, 0.4, 6.9}, {2.5, 2.5, 2.2}, leaves},
                                        {{-1.2, -0.7, 7.2}, {2.5, 2.5, 2.5}, leaves},
                                        {{-0.2, 0.6, 9.0}, {2.5, 2.5, 2.6}, leaves}}};
  draw_forked(mesh, 0.26, Material::Bark, clumps, 2 * kTreeVariants + variant);
}

void draw_conifer(MeshBuilder& mesh, int variant) {
  add_rod(mesh, Material::Bark, {0, 0, -kSunk}, {0, 0, 5}, {0.32, 0.2}, kTrunkSides);
  const int tiers = 4 + variant;
  for (int tier = 0; tier < tiers; ++tier) {
    const double share = static_cast<double>(tier) / tiers;
    const double foot = 2.5 + 9.5 * share;
    const std::array outline{Vec2(0, foot + 0.5), Vec2(3 - 2.3 * share, foot), Vec2(0, foot + 4.6 - 1.2 * share)};
    mesh.skin(Material::DarkLeaves, lathe(outline, Vec3(0), kUpward, kCrownSides + tier % 2));
  }
}

/// Arches out from the head of a palm, folded along its spine.
void draw_frond(MeshBuilder& mesh, Vec3 head, Vec2 outward, double lift) {
  constexpr double kReach = 3;
  constexpr std::array kHalfWidths = {0.04, 0.42, 0.38, 0.0};
  const auto spine = [&](size_t joint) {
    const double t = static_cast<double>(joint) / (kHalfWidths.size() - 1);
    return head + Vec3(outward * (kReach - 0.2 * lift) * t, lift * t - 2.3 * t * t);
  };
  for (const double side : {-1.0, 1.0}) {
    const auto edge = [&](size_t joint) {
      return spine(joint) + Vec3(left_of(outward) * side, -0.6) * kHalfWidths[joint];
    };
    add_leaf(mesh, Material::Fronds, {spine(0), spine(1), edge(1)});
    add_leaf(mesh, Material::Fronds, {spine(1), spine(2), edge(2), edge(1)});
    add_leaf(mesh, Material::Fronds, {spine(2), spine(3), edge(2)});
  }
}

void draw_palm(MeshBuilder& mesh, int variant) {
  constexpr int kFronds = 11;
  const Vec3 head(0.3, 0, 8 + 2 * variant);
  add_bough(mesh, Material::PaleBark, std::array{Vec3(0, 0, -kSunk), Vec3(0.04, 0, head.z / 2), head}, {0, 1, 0},
            {0.26, 0.14});
  for (int frond = 0; frond < kFronds; ++frond) {
    const double chance = variation(seed_of(variant, frond), "frond");
    draw_frond(mesh, head, turned((frond + chance / 2) / kFronds), 0.9 + 1.2 * (frond % 3) + 0.6 * chance);
  }
}

std::vector<Post> trunk(double width) { return {{{0, 0, -kSunk}, {width, width, kForkHeight + kSunk}}}; }

}  // namespace

const TreeKit& tree_kit(Species species) {
  static const std::array<TreeKit, static_cast<size_t>(Species::Count)> kits = {
      {{{"fig", draw_fig, trunk(0.7)}, 0.95, 5, 4.7, 11},
       {{"palm", draw_palm, trunk(0.4)}, 0.55, 3.2, 6.3, 12},
       {{"jacaranda", draw_jacaranda, trunk(0.4)}, 0.9, 4.4, 4.7, 10},
       {{"broadleaf", draw_broadleaf, trunk(0.45)}, 0.7, 3.9, 4.7, 12},
       {{"conifer", draw_conifer, trunk(0.5)}, 0.4, 3, 2.5, 14}}};
  return kits.at(static_cast<size_t>(species));
}

}  // namespace bitumen
