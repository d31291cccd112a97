#include "pipeline/buildings/rooftop.hpp"

#include "pipeline/buildings/footprint.hpp"
#include "pipeline/buildings/walls.hpp"
#include "pipeline/geometry/variation.hpp"

namespace bitumen {
namespace {

constexpr double kTallBuilding = 18;
constexpr double kLeastRoofRadius = 5;
constexpr double kWidestPlantRoom = 12;
constexpr double kLowestPlantRoom = 2.6;
constexpr double kHighestPlantRoom = 4.4;
constexpr Vec3 kAirConditioner{3, 1.8, 1.3};
constexpr Finish kLouvres{Material::WallBoards, {120, 124, 128, 255}};
constexpr Finish kSteelwork{Material::WallPlaster, {30, 32, 34, 255}};

constexpr double kHighestBillboardRoof = 20;
constexpr double kBillboardSetback = 1.5;
constexpr double kBillboardThickness = 0.3;
constexpr double kLegHeight = 1.4;
constexpr double kLegWidth = 0.2;

}  // namespace

void add_plant(MeshBuilder& mesh, const Block& block, const Plot& plot, std::int64_t id) {
  const Vec2 middle = middle_of(block.footprint);
  const double radius = distance_to_edge(block.footprint, middle);
  if (radius < kLeastRoofRadius) return;
  const double width = std::min(radius * 0.7, kWidestPlantRoom);
  const Vec3 room(width * 1.4, width, std::lerp(kLowestPlantRoom, kHighestPlantRoom, variation(id, "plant height")));
  const Vec3 size = block.top - plot.datum() >= kTallBuilding ? room : kAirConditioner;
  // Anywhere that leaves it a metre inside the largest circle that the roof holds.
  const double play = std::max(0.0, radius - glm::length(Vec2(size)) / 2 - 1);
  const Vec2 along = longest_wall(block.footprint.front());
  const Ring outline = rectangle_at(middle + along * play * (2 * variation(id, "plant place") - 1), along, size);
  add_plain_walls(mesh, kLouvres, outline, block.top, block.top + size.z);
  add_level(mesh, {Material::RoofFlat}, triangulate({outline}), block.top + size.z, Facing::Up);
}

void add_billboard(MeshBuilder& mesh, const Block& block, const Plot& plot, const Wall& front, std::int64_t id) {
  const Vec2 along = glm::normalize(front.to - front.from);
  const Vec2 middle = (front.from + front.to) / 2.0 + left_of(along) * kBillboardSetback;
  const Ring board = rectangle_at(middle, along, {kBillboardWidth, kBillboardThickness});
  const auto on_roof = [&](Vec2 p) { return contains(block.footprint, p); };
  if (block.top - plot.datum() > kHighestBillboardRoof || !std::ranges::all_of(board, on_roof)) return;

  const double foot = block.top + kLegHeight;
  const double head = foot + kBillboardHeight;
  const Vec2 uv(0, std::floor(variation(id, "billboard design") * kBillboardDesigns) * kBillboardHeight);
  const Box poster{uv, uv + Vec2(kBillboardWidth, kBillboardHeight)};
  for (size_t i = 0; i < board.size(); ++i) {
    const Finish finish = i % 2 == 0 ? Finish{Material::Billboard} : kSteelwork;
    add_panel(mesh, finish, board[i], board[(i + 1) % board.size()], foot, head, poster);
  }
  const Triangulation edge = triangulate({board});
  add_level(mesh, kSteelwork, edge, head, Facing::Up);
  add_level(mesh, kSteelwork, edge, foot, Facing::Down);
  for (const double side : {-1.0, 1.0}) {
    const Vec2 leg = middle + along * (side * kBillboardWidth / 3);
    add_plain_walls(mesh, kSteelwork, rectangle_at(leg, along, Vec2(kLegWidth)), block.top, foot);
  }
}

}  // namespace bitumen
