#include "runtime/viewer/battle_meshes.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "runtime/viewer/shapes.hpp"

namespace bitumen::viewer {
namespace {

enum BattleFinish : std::uint8_t { kOil, kPit, kRubble, kSlab, kCore, kFrame, kRed, kLitWhite, kGunmetal, kOchre };

Bench battle_bench() {
  return Bench({{.surface = Surface::Paint, .roughness = 0.75},
                {.surface = Surface::Paint},
                {},
                {.colour = {0.07, 0.07, 0.075, 1}},
                {.colour = {0.02, 0.3, 0.9, 1}, .emissive = {0.02, 0.45, 1.3}, .roughness = 0.2},
                {.colour = {0.9, 0.6, 0.05, 1}, .emissive = {0.8, 0.45, 0.02}, .roughness = 0.4},
                {.colour = {0.75, 0.02, 0.01, 1}, .emissive = {0.45, 0.01, 0}, .roughness = 0.35},
                {.colour = {0.9, 0.9, 0.85, 1}, .emissive = {0.6, 0.6, 0.55}},
                {.colour = {0.015, 0.015, 0.02, 1}, .roughness = 0.25},
                {.colour = {0.8, 0.25, 0.03, 1}, .emissive = {0.5, 0.13, 0.01}, .roughness = 0.5}});
}

glm::mat4 turned(float radians, glm::vec3 axis = kUp, const glm::mat4& frame = glm::mat4(1)) {
  return rotate(frame, radians, axis);
}

/// From -1 to 1, with no pattern that shows.
float jitter(int index, float purpose) { return std::sin(static_cast<float>(index * index + 1) * purpose); }

Mesh slick_mesh() {
  constexpr glm::vec3 kBlack{0.003, 0.003, 0.005};
  constexpr std::array<Hoop, 8> kSheen{{{0, 0, kBlack},
                                        {0.3, 0, kBlack},
                                        {0.42, 0, {0.045, 0.006, 0.075}},
                                        {0.52, 0, {0.003, 0.04, 0.06}},
                                        {0.6, 0, {0.04, 0.035, 0.004}},
                                        {0.68, 0, {0.025, 0.003, 0.03}},
                                        {0.76, 0, kBlack},
                                        {0.95, 0, kBlack}}};
  constexpr std::array<Hoop, 2> kDrop{{{0, 0, kBlack}, {1, 0, kBlack}}};
  constexpr int kDrops = 9;
  Bench bench = battle_bench();
  bench.add(lathed(kOil, kSheen, 0.17));
  for (int drop = 0; drop < kDrops; ++drop) {
    const glm::mat4 place = translate(turned(2.4F * drop), {1.12F + 0.08F * jitter(drop, 3.1), 0, 0});
    bench.add(lathed(kOil, kDrop, 0.12), scale(place, glm::vec3(0.07F + 0.035F * jitter(drop, 5.3))));
  }
  return bench.mesh();
}

/// The road is not cut, so the pit is painted on it, inside a rim of earth and broken slabs.
Mesh crater_mesh() {
  constexpr glm::vec3 kEarth{0.13, 0.075, 0.04};
  constexpr std::array<Hoop, 3> kFloor{{{0, 0, kEarth / 60.F}, {0.4, 0, kEarth / 25.F}, {0.72, 0, kEarth / 5.F}}};
  constexpr std::array<Hoop, 4> kRim{
      {{0.66, 0, kEarth / 6.F}, {0.8, 0.085, kEarth}, {0.88, 0.08, kEarth / 1.5F}, {1.08, -0.02, kEarth / 4.F}}};
  constexpr int kSlabs = 17;
  constexpr int kStones = 22;
  constexpr float kRagged = 0.07;
  Bench bench = battle_bench();
  bench.add(lathed(kPit, kFloor, kRagged));
  bench.add(lathed(kRubble, kRim, kRagged));
  for (int slab = 0; slab < kSlabs; ++slab) {
    const float angle = glm::two_pi<float>() * (slab + 0.3F * jitter(slab, 1.7)) / kSlabs;
    const glm::mat4 place = translate(turned(angle), {0.97F + 0.05F * jitter(slab, 4.1), 0.07, 0});
    const glm::mat4 tilted =
        turned(0.5F * jitter(slab, 6.7), kUp, turned(0.2F * jitter(slab, 2.3) - 0.5F, {0, 0, 1}, place));
    bench.add_block(kSlab, glm::vec3(0), {0.26F + 0.07F * jitter(slab, 9.1), 0.04, 0.25}, tilted);
  }
  for (int stone = 0; stone < kStones; ++stone) {
    const glm::mat4 place = translate(turned(2.4F * stone), {1.35F + 0.22F * jitter(stone, 3.7), 0.01, 0});
    bench.add_block(kSlab, glm::vec3(0), glm::vec3(0.055F + 0.025F * jitter(stone, 7.9)),
                    turned(stone, {1, 1, 0}, place));
  }
  return bench.mesh();
}

Mesh box_mesh() {
  constexpr float kSide = 0.85;
  constexpr float kEdge = 0.12;
  const glm::mat4 on_corner = turned(0.6, {1, 0, 1});
  Bench bench = battle_bench();
  bench.add_block(kCore, glm::vec3(0), glm::vec3(kSide), on_corner);
  for (int axis = 0; axis < 3; ++axis) {
    glm::vec3 size(kEdge);
    size[axis] += kSide;
    for (int edge = 0; edge < 4; ++edge) {
      glm::vec3 middle(0);
      middle[(axis + 1) % 3] = (edge % 2 == 0 ? kSide : -kSide) / 2;
      middle[(axis + 2) % 3] = (edge < 2 ? kSide : -kSide) / 2;
      bench.add_block(kFrame, middle, size, on_corner);
    }
    glm::vec3 stud(kSide / 3.5F);
    stud[axis] = kSide + kEdge / 2;
    bench.add_block(kLitWhite, glm::vec3(0), stud, on_corner);
  }
  return bench.mesh();
}

Mesh can_mesh() {
  Bench bench = battle_bench();
  bench.add_block(kRed, {0, -0.1, 0}, {0.42, 1.05, 0.9});
  for (const float lean : {-0.65F, 0.65F}) {
    bench.add_block(kLitWhite, glm::vec3(0), {0.45, 0.9, 0.09},
                    turned(lean, {1, 0, 0}, translate(glm::mat4(1), -0.1F * kUp)));
  }
  for (const float z : {-0.05F, 0.38F}) bench.add_block(kRed, {0, 0.52, z}, {0.12, 0.22, 0.09});
  bench.add_block(kRed, {0, 0.66, 0.165}, {0.12, 0.09, 0.52});
  bench.add(shape_of({kFrame, 8, {0, 0.38, -0.28}, {0, 0.68, -0.46}, 0.1, 0.08}));
  return bench.mesh();
}

Mesh bomb_mesh() {
  constexpr float kRadius = 0.42;
  constexpr int kHoops = 10;
  std::vector<Hoop> ball;
  for (int hoop = 0; hoop <= kHoops; ++hoop) {
    const float angle = glm::pi<float>() * static_cast<float>(hoop) / kHoops;
    ball.push_back({kRadius * std::sin(angle), kRadius * std::cos(angle)});
  }
  Bench bench = battle_bench();
  bench.add(lathed(kGunmetal, ball));
  bench.add(shape_of({kRed, 8, kUp * 0.35F, kUp * 0.52F, 0.12, 0.12}));
  bench.add(shape_of({kLitWhite, 4, kUp * 0.5F, {0, 0.72, 0.08}, 0.03, 0.025}));
  return bench.mesh();
}

Mesh boomerang_mesh() {
  constexpr int kBands = 5;
  constexpr float kBand = 0.22;
  Bench bench = battle_bench();
  for (const float spread : {-0.95F, 0.95F}) {
    const glm::mat4 arm = turned(spread, kUp, translate(glm::mat4(1), {0, 0, -0.35}));
    for (int band = 0; band < kBands; ++band) {
      bench.add_block(band == 3 ? kLitWhite : kOchre, {0, 0, kBand * band}, {0.3F - 0.025F * band, 0.09, kBand}, arm);
    }
  }
  return bench.mesh();
}

}  // namespace

BattleMeshes::BattleMeshes()
    : slick(slick_mesh()),
      crater(crater_mesh()),
      box(box_mesh()),
      can(can_mesh()),
      bomb(bomb_mesh()),
      boomerang(boomerang_mesh()) {}

}  // namespace bitumen::viewer
