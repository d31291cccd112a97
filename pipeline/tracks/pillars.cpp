#include "pipeline/tracks/meshes.hpp"
#include "pipeline/tracks/shapes.hpp"

namespace bitumen::tracks {
namespace {

constexpr double kPillarSpacing = 16;
constexpr double kRadius = 0.6;
constexpr double kFootingRadius = 1.3;
constexpr double kBeamDepth = 0.7;

void add_column(MeshBuilder& mesh, Vec3 top) {
  constexpr int kSides = 10;
  constexpr double kFootingHeight = 0.4;
  const std::array<Vec2, 3> footing = {{{kFootingRadius, 0}, {kFootingRadius, kFootingHeight}, {0, kFootingHeight}}};
  const std::array<Vec2, 3> shaft = {{{kRadius * 1.2, 0}, {kRadius, top.z}, {0, top.z}}};
  mesh.skin(Material::Concrete, lathe(footing, {top.x, top.y, 0}, {0, 0, 1}, kSides));
  mesh.skin(Stuff::Pillar, lathe(shaft, {top.x, top.y, 0}, {0, 0, 1}, kSides));
}

/// Stands columns at these metres to the right of the line, with a beam across them, if all have room.
bool try_support(MeshBuilder& mesh, const Line& line, const Envelope& envelope, double metres,
                 std::initializer_list<double> asides) {
  const Spot spot = line.at(metres);
  const auto top_of = [&](double aside) { return point_by(spot, {aside, 0, -kDeckDepth - kBeamDepth / 2}); };
  const auto fits = [&](double aside) {
    const Vec3 top = top_of(aside);
    return top.z > kBeamDepth && envelope.admits(top, kRadius * 1.2, top.z, metres);
  };
  if (!std::ranges::all_of(asides, fits)) return false;
  for (const double aside : asides) add_column(mesh, top_of(aside));
  const double reach = std::max(std::max(asides) + kRadius, line.circuit().width / 4);
  mesh.skin(Stuff::Pillar,
            block(spot, {-reach, -kRadius, -kDeckDepth - kBeamDepth}, {reach, kRadius, -kDeckDepth * 0.7}));
  return true;
}

/// Metres along the line: the middle of each corner, each edge of a gap, and evenly between those.
std::vector<double> places_of(const Line& line) {
  constexpr double kFromEdge = 2;
  std::vector<double> fixed;
  for (size_t index = 0; index < line.pieces().size(); ++index) {
    const Piece& piece = line.pieces()[index];
    if (piece.kind == PieceKind::Corner) fixed.push_back(line.start_of(index) + piece.length / 2);
    if (piece.kind != PieceKind::Gap) continue;
    fixed.push_back(line.start_of(index) - kFromEdge);
    fixed.push_back(line.start_of(index + 1) + kFromEdge);
  }
  fixed.push_back(fixed.front() + line.length());
  std::vector<double> places;
  for (size_t i = 1; i < fixed.size(); ++i) {
    const int spans = static_cast<int>(std::ceil((fixed[i] - fixed[i - 1]) / kPillarSpacing));
    for (int span = 0; span < spans; ++span) places.push_back(glm::mix(fixed[i - 1], fixed[i], 1.0 * span / spans));
  }
  std::erase_if(places, [&](double metres) { return line.pieces()[line.at(metres).piece].kind == PieceKind::Gap; });
  return places;
}

}  // namespace

Chunk build_pillars(const Line& line, const Envelope& envelope) {
  constexpr double kOutboard = 1.6;
  const double straddle = line.circuit().width / 2 + kOutboard;
  MeshBuilder mesh;
  for (const double metres : places_of(line)) {
    if (!try_support(mesh, line, envelope, metres, {0}))
      try_support(mesh, line, envelope, metres, {-straddle, straddle});
  }
  return mesh.finish("pillars", Collision::Solid);
}

}  // namespace bitumen::tracks
