#include "runtime/viewer/props.hpp"

#include "runtime/viewer/shapes.hpp"

namespace bitumen::viewer {
namespace {

constexpr float kBayWidth = 3.2;
constexpr float kRowSpacing = 13;
constexpr int kBaysEachWay = 14;
constexpr int kRowsEachWay = 3;

enum Finish : std::uint8_t { kSteel, kIron, kLens, kBinGreen, kYellow, kAsphalt, kLawn, kWhite };

const std::vector<Asset::Material>& finishes() {
  static const std::vector<Asset::Material> materials{
      {.colour = {0.36, 0.38, 0.4, 1}, .roughness = 0.5, .metallic = 0.3},
      {.colour = {0.03, 0.03, 0.035, 1}, .roughness = 0.6},
      {.colour = {0.9, 0.9, 0.8, 1}, .emissive = {0.7, 0.62, 0.42}},
      {.colour = {0.02, 0.12, 0.05, 1}, .roughness = 0.5},
      {.colour = {0.85, 0.6, 0.02, 1}, .roughness = 0.5},
      {.colour = {0.06, 0.063, 0.07, 1}, .roughness = 0.95},
      {.colour = {0.13, 0.24, 0.07, 1}},
      {.surface = Surface::Paint, .colour = {0.75, 0.75, 0.72, 1}}};
  return materials;
}

std::vector<Rod> rods_of(sim::PropKind kind) {
  const float top = sim::size_of(kind).height;
  const float radius = sim::size_of(kind).width / 2;
  if (kind == sim::PropKind::Lamp) {
    return {{kSteel, 8, {0, 0, 0}, {0, 0.9, 0}, radius, radius * 0.9F},
            {kSteel, 8, {0, 0.9, 0}, {0, top - 0.4, 0}, radius * 0.7F, 0.05},
            {kSteel, 6, {0, top - 0.45, 0}, {0, top, -1.3}, 0.045, 0.035},
            {kSteel, 6, {0, top, -1.2}, {0, top, -1.95}, 0.08, 0.13},
            {kLens, 6, {0, top - 0.07, -1.45}, {0, top - 0.07, -1.9}, 0.07, 0.09}};
  }
  if (kind == sim::PropKind::Bollard) {
    return {{kIron, 8, {0, 0, 0}, {0, top * 0.75, 0}, radius, radius * 0.85F},
            {kYellow, 8, {0, top * 0.75, 0}, {0, top * 0.9, 0}, radius * 0.85F, radius * 0.85F},
            {kIron, 8, {0, top * 0.9, 0}, {0, top, 0}, radius * 0.85F, radius * 0.5F}};
  }
  return {{kBinGreen, 4, {0, 0.02, 0}, {0, top - 0.08, 0}, radius * 0.75F, radius * 0.93F},
          {kYellow, 4, {0, top - 0.08, 0}, {0, top, 0}, radius, radius * 0.85F},
          {kIron, 4, {0, 0, radius * 0.3}, {0, 0.18, radius * 0.3}, radius * 0.8F, radius * 0.6F}};
}

Asset::Part patch(Finish finish, glm::vec3 centre, glm::vec2 half) {
  Asset::Part part;
  part.material = finish;
  const auto corner = [&](float x, float z) { return centre + glm::vec3(x * half.x, 0, z * half.y); };
  add_face(part, {corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)});
  return part;
}

}  // namespace

Mesh furniture_mesh(sim::PropKind kind) {
  Bench bench(finishes());
  for (const Rod& rod : rods_of(kind)) bench.add(shape_of(rod));
  return bench.mesh();
}

Mesh forecourt_mesh() {
  Bench bench(finishes());
  bench.add(patch(kLawn, {0, -0.1, 0}, {2500, 2500}));
  bench.add(patch(kAsphalt, glm::vec3(0), glm::vec2(kBaysEachWay * kBayWidth + kRowSpacing / 2)));
  for (int row = -kRowsEachWay; row <= kRowsEachWay; ++row) {
    for (int bay = -kBaysEachWay; bay < kBaysEachWay; ++bay) {
      const glm::vec3 line((bay + 0.5) * kBayWidth, 0.01, row * kRowSpacing);
      bench.add(patch(kWhite, line, {0.06, 2.8}));
      if (row == 0 || row % 2 != 0 || bay % 5 != 0) continue;
      for (const Rod& rod : rods_of(sim::PropKind::Lamp)) {
        bench.add(shape_of(rod), sim::facing(line, {0, 0, -row}).matrix());
      }
    }
  }
  return bench.mesh();
}

std::vector<sim::Pose> forecourt_bays() {
  std::vector<sim::Pose> bays;
  for (const int row : {-3, -2, 2, 3}) {
    for (int bay = 1 - kBaysEachWay; bay < kBaysEachWay; ++bay) {
      if ((bay * bay + row * bay + row) % 3 != 0) continue;
      bays.push_back(sim::facing({bay * kBayWidth, 0, row * kRowSpacing}, {0, 0, -row}));
    }
  }
  return bays;
}

}  // namespace bitumen::viewer
