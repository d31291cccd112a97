#include "pipeline/dressing/street_kits.hpp"

#include "formats/signal_mast.hpp"
#include "pipeline/dressing/shapes.hpp"

namespace bitumen {
namespace {

constexpr int kPoleSides = 8;
constexpr int kLensSides = 8;

void add_box(MeshBuilder& mesh, Material material, Vec3 corner, Vec3 opposite) {
  mesh.skin(material, cuboid(corner, opposite));
}

/// Three lenses on a white-edged board.
void draw_signal_head(MeshBuilder& mesh, Vec3 middle, bool green) {
  constexpr double kLensRadius = 0.15;
  add_box(mesh, Material::WhiteMetal, middle + Vec3(-0.2, -0.33, -0.68), middle + Vec3(-0.18, 0.33, 0.68));
  add_box(mesh, Material::DarkMetal, middle + Vec3(-0.23, -0.27, -0.62), middle + Vec3(0.02, 0.27, 0.62));
  for (int lens = -1; lens <= 1; ++lens) {
    const bool lit = lens == (green ? -1 : 1);
    const Material glass = !lit ? Material::Glazing : green ? Material::GreenLight : Material::RedLight;
    const std::array dome{Vec2(lit ? kLensRadius : kLensRadius * 0.7, 0), Vec2(0, 0.08)};
    mesh.skin(glass, lathe(dome, middle + Vec3(-0.23, 0, lens * kLensPitch), {-1, 0, 0}, kLensSides));
  }
}

void draw_signal(MeshBuilder& mesh, int variant) {
  const SignalForm form = SignalForm::of(variant);
  const Vec3 tip = form.tip();
  const double side = form.reaches_left ? 1 : -1;
  add_rod(mesh, Material::Yellow, {0, 0, -kSunk}, {0, 0, 2.2}, {0.13, 0.12}, kPoleSides);
  const std::array mast{Vec3(0, 0, 2.2), Vec3(0, 0, 4.7), Vec3(0, side * 0.3, 5.35), Vec3(0, side, 5.68), tip};
  add_bough(mesh, Material::Girder, mast, {1, 0, 0}, {0.12, 0.06});
  draw_signal_head(mesh, {-0.06, 0, 3.1}, form.green);
  draw_signal_head(mesh, tip - Vec3(0, 0, 0.1), form.green);
}

void draw_pole(MeshBuilder& mesh, int /*variant*/) {
  const double arm = kInsulators[0].z - 0.22;
  const std::array outline{Vec2(0.18, -kSunk), Vec2(0.12, arm + 0.6), Vec2(0, arm + 0.65)};
  mesh.skin(Material::Bark, lathe(outline, Vec3(0), kUpward, 6));
  add_bar(mesh, Material::Bark, {0, -1.1, arm}, {0, 1.1, arm}, 0.12);
  for (const Vec3 top : kInsulators) add_rod(mesh, Material::WhiteMetal, {top.x, top.y, arm}, top, {0.06, 0.03}, 4);
}

void draw_bench_at(MeshBuilder& mesh, Vec3 at) {
  add_box(mesh, Material::Timber, at + Vec3(-0.2, -0.9, 0.4), at + Vec3(0.25, 0.9, 0.46));
  add_box(mesh, Material::Timber, at + Vec3(-0.25, -0.9, 0.56), at + Vec3(-0.2, 0.9, 0.86));
  for (const double y : {-0.7, 0.7}) {
    add_box(mesh, Material::DarkMetal, at + Vec3(-0.3, y - 0.03, -kSunk), at + Vec3(-0.25, y + 0.03, 0.82));
    add_box(mesh, Material::DarkMetal, at + Vec3(-0.25, y - 0.03, -kSunk), at + Vec3(0.18, y + 0.03, 0.4));
  }
}

void draw_bench(MeshBuilder& mesh, int /*variant*/) { draw_bench_at(mesh, Vec3(0)); }

void draw_flag_at(MeshBuilder& mesh, Vec3 at) {
  add_bar(mesh, Material::Girder, at - kUpward * kSunk, at + kUpward * 2.9, 0.07);
  add_box(mesh, Material::Yellow, at + Vec3(-0.42, -0.015, 2.25), at + Vec3(0, 0.015, 2.85));
  add_box(mesh, Material::WhiteMetal, at + Vec3(-0.42, -0.015, 1.5), at + Vec3(0, 0.015, 2.25));
}

void draw_bus_flag(MeshBuilder& mesh, int /*variant*/) { draw_flag_at(mesh, Vec3(0)); }

void draw_bus_shelter(MeshBuilder& mesh, int /*variant*/) {
  for (const double y : {-1.5, 0.0, 1.5}) add_bar(mesh, Material::Girder, {-0.6, y, -kSunk}, {-0.6, y, 2.4}, 0.09);
  add_box(mesh, Material::Glazing, {-0.61, -1.5, 0.3}, {-0.59, 1.5, 2.2});
  add_box(mesh, Material::WhiteMetal, {-0.7, -1.7, 2.4}, {0.7, 1.7, 2.52});
  add_box(mesh, Material::Yellow, {0.7, -1.7, 2.36}, {0.74, 1.7, 2.56});
  draw_bench_at(mesh, {-0.2, 0, 0});
  draw_flag_at(mesh, {0.6, 1.9, 0});
}

void draw_fence(MeshBuilder& mesh, int /*variant*/) {
  constexpr int kPales = 10;
  const auto strip = [&](Vec2 low, Vec2 high) {
    add_leaf(mesh, Material::DarkMetal,
             {{low.x, 0, low.y}, {high.x, 0, low.y}, {high.x, 0, high.y}, {low.x, 0, high.y}});
  };
  add_box(mesh, Material::DarkMetal, {0, -0.04, -kSunk}, {0.03, 0.04, 1.04});
  for (const double rail : {0.12, 0.9}) strip({0, rail}, {1, rail + 0.04});
  for (int pale = 1; pale < kPales; ++pale) {
    const double x = static_cast<double>(pale) / kPales;
    add_leaf(mesh, Material::DarkMetal, {{x, 0, -kSunk}, {x + 0.035, 0, -kSunk}, {x + 0.0175, 0, 1.04}});
  }
}

Post post(double width, double height) { return {{0, 0, -kSunk}, {width, width, height + kSunk}}; }

}  // namespace

const Kit& signal_kit() {
  static const Kit kit{"signal", draw_signal, {post(0.24, 4)}};
  return kit;
}

const Kit& pole_kit() {
  static const Kit kit{"power_pole", draw_pole, {post(0.3, 4)}};
  return kit;
}

const Kit& bench_kit() {
  static const Kit kit{"bench", draw_bench, {{{0, 0, -kSunk}, {0.5, 1.8, 0.8 + kSunk}}}};
  return kit;
}

const Kit& bus_flag_kit() {
  static const Kit kit{"bus_stop", draw_bus_flag, {post(0.1, 2.9)}};
  return kit;
}

const Kit& bus_shelter_kit() {
  static const Kit kit{"bus_shelter",
                       draw_bus_shelter,
                       {{{-0.3, 0, -kSunk}, {0.7, 3.1, 2.4 + kSunk}}, {{0.6, 1.9, -kSunk}, {0.1, 0.1, 2.9 + kSunk}}}};
  return kit;
}

const Kit& fence_kit() {
  static const Kit kit{"fence", draw_fence, {}};
  return kit;
}

}  // namespace bitumen
