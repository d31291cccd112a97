#include "pipeline/buildings/queenslander.hpp"

#include "pipeline/buildings/footprint.hpp"
#include "pipeline/buildings/frontage.hpp"
#include "pipeline/buildings/walls.hpp"

namespace bitumen {
namespace {

constexpr double kRoomHeight = 2.9;
constexpr double kHighestStumps = 2.8;
constexpr double kFarthestStreet = 30;
constexpr double kVerandahDepth = 2.2;
constexpr double kShortestVerandah = 3.5;
constexpr double kLeastRoomBehind = 0.3;
/// The sine of the sharpest and bluntest corner at which a verandah may end.
constexpr double kSquareEnough = 0.9;
constexpr double kRailHeight = 1;
constexpr double kRailThickness = 0.06;
constexpr double kPostWidth = 0.14;
constexpr double kPostSpacing = 2.6;

constexpr Finish kUnderstorey{Material::Battens, {130, 125, 115, 255}};
constexpr Finish kRailing{Material::Battens};
constexpr Finish kPost{Material::WallPlaster};
constexpr Finish kDeck{Material::WallBoards, {90, 55, 35, 255}};

/// Whether the wall from corner `i` can be set back along its neighbours.
bool can_recede(const Ring& ring, size_t i) {
  const auto at = [&](size_t step) { return ring[(i + step) % ring.size()]; };
  const Vec2 before = at(0) - at(ring.size() - 1);
  const Vec2 wall = at(1) - at(0);
  const Vec2 after = at(2) - at(1);
  return glm::length(wall) >= kShortestVerandah &&
         std::min(glm::length(before), glm::length(after)) >= kVerandahDepth + kLeastRoomBehind &&
         cross(glm::normalize(before), glm::normalize(wall)) > kSquareEnough &&
         cross(glm::normalize(wall), glm::normalize(after)) > kSquareEnough;
}

/// Of the walls that can recede, the nearest to a street; with no street in reach, the first.
std::optional<size_t> front_wall(const Ring& ring, const Site& site) {
  std::optional<size_t> front;
  double nearest = kInfinity;
  for (size_t i = 0; i < ring.size(); ++i) {
    if (!can_recede(ring, i)) continue;
    const auto street =
        street_before(site, ring[i], ring[(i + 1) % ring.size()], kFarthestStreet, WayClass::LivingStreet);
    const double gap = street ? street->gap : 2 * kFarthestStreet;
    if (gap >= nearest) continue;
    nearest = gap;
    front = i;
  }
  return front;
}

/// `edge` runs along the open sides, with the deck on its left.
void add_verandah(MeshBuilder& mesh, const std::array<Vec2, 4>& edge, double deck, double eaves) {
  add_level(mesh, kDeck, triangulate({{edge.begin(), edge.end()}}), deck, Facing::Up);
  for (size_t i = 1; i < edge.size(); ++i) {
    const Vec2 inward = left_of(glm::normalize(edge[i] - edge[i - 1])) * kRailThickness;
    const Box uv{{0, 0}, {glm::distance(edge[i - 1], edge[i]), kBattenTile}};
    add_panel(mesh, kRailing, edge[i - 1], edge[i], deck, deck + kRailHeight, uv);
    add_panel(mesh, kRailing, edge[i] + inward, edge[i - 1] + inward, deck, deck + kRailHeight, uv);
  }
  const Vec2 along = glm::normalize(edge[2] - edge[1]);
  const Vec2 first = edge[1] + (along + left_of(along)) * kPostWidth;
  const double length = glm::distance(edge[1], edge[2]) - 2 * kPostWidth;
  const int spans = static_cast<int>(std::ceil(length / kPostSpacing));
  for (int post = 0; post <= spans; ++post) {
    add_plain_walls(mesh, kPost, rectangle_at(first + along * (length * post / spans), along, Vec2(kPostWidth)), deck,
                    eaves);
  }
}

}  // namespace

double deck_height(const Plot& plot, double eaves) {
  const double deck = eaves - kRoomHeight;
  return deck - plot.datum() > kHighestStumps ? deck - kRoomHeight : deck;
}

Rooms add_stumps_and_verandah(MeshBuilder& mesh, const Block& understorey, double eaves, const Site& site) {
  const Ring& outline = understorey.footprint.front();
  add_plain_walls(mesh, kUnderstorey, outline, understorey.bottom, understorey.top);
  Ring rooms = outline;
  const std::optional<size_t> front = front_wall(outline, site);
  if (front) {
    const size_t left = *front;
    const size_t right = (left + 1) % outline.size();
    rooms[left] -= edges_at(outline, left).first * kVerandahDepth;
    rooms[right] += edges_at(outline, right).second * kVerandahDepth;
    add_verandah(mesh, {rooms[left], outline[left], outline[right], rooms[right]}, understorey.top, eaves);
  }
  return {rooms, front.value_or(outline.size())};
}

}  // namespace bitumen
