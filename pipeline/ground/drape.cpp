#include "pipeline/ground/drape.hpp"

#include <boost/container/small_vector.hpp>

namespace bitumen {
namespace {

constexpr double kFaceCell = 24;
/// Rails lie higher than paint, since the two cross.
constexpr double kPaintLift = 0.01;
constexpr double kRailLift = 0.016;
constexpr double kPlaneTolerance = 0.002;
constexpr double kWhole = 0.999;

bool bears(Cladding cladding, Bed bed) {
  if (bed == Bed::CarPark) return cladding == Cladding::CarPark;
  return cladding == Cladding::Road || cladding == Cladding::Busway ||
         (bed == Bed::RoadOrTrack && cladding == Cladding::Track);
}

/// The height of a triangle's plane.
struct Plane {
  Vec3 origin{0};
  Vec2 slope{0};

  Plane(Vec3 a, Vec3 b, Vec3 c) : origin(a) {
    const Vec3 normal = glm::cross(b - a, c - a);
    if (normal.z > 0) slope = -Vec2(normal) / normal.z;
  }
  [[nodiscard]] double height(Vec2 p) const { return origin.z + glm::dot(slope, p - Vec2(origin)); }
};

/// The part of a marking on one triangle.
struct Piece {
  size_t first = 0;  ///< of its corners, in a list of all the pieces'
  size_t count = 0;
  Plane plane;
};

constexpr size_t kUsualPieces = 16;
constexpr size_t kUsualCorners = 5 * kUsualPieces;

/// Whether some edge of the triangle has the whole ring outside it.
bool misses(const std::array<Vec3, 3>& corners, std::span<const Vec2> ring) {
  for (int k = 0; k < 3; ++k) {
    const Vec2 a = corners[k];
    const Vec2 run = Vec2(corners[(k + 1) % 3]) - a;
    if (std::all_of(ring.begin(), ring.end(), [&](Vec2 p) { return cross(run, p - a) <= 0; })) return true;
  }
  return false;
}

}  // namespace

Drape::Drape(const Floor& floor, MeshBuilder& mesh) : floor_(floor), mesh_(mesh) {
  std::vector<Box> boxes(floor.triangles.size());
  for (std::uint32_t i = 0; i < boxes.size(); ++i) {
    const Cladding cladding = floor.region(i).cladding;
    if (!bears(cladding, Bed::RoadOrTrack) && !bears(cladding, Bed::CarPark)) continue;
    for (const std::uint32_t corner : floor.triangles[i]) boxes[i].add(floor.points[corner]);
  }
  index_ = {boxes, kFaceCell};
}

void Drape::strip(Material material, Vec2 from, Vec2 to, double width, Bed bed) {
  if (from == to) return;
  const Vec2 left = left_of(glm::normalize(to - from)) * (width / 2);
  patch(material, std::array{from - left, to - left, to + left, from + left}, bed);
}

void Drape::patch(Material material, std::span<const Vec2> whole, Bed bed) {
  boost::container::small_vector<Piece, kUsualPieces> pieces;
  boost::container::small_vector<Vec3, kUsualCorners> draped;
  const auto add_piece = [&](std::span<const Vec2> outline, Plane plane) {
    pieces.push_back({draped.size(), outline.size(), plane});
    for (const Vec2 p : outline) draped.emplace_back(p, plane.height(p));
  };
  double covered = 0;
  index_.for_each_unordered(bounds_of(whole), [&](std::uint32_t i) {
    if (!bears(floor_.region(i).cladding, bed)) return;
    const Triangle& t = floor_.triangles[i];
    const std::array corners{floor_.points[t[0]], floor_.points[t[1]], floor_.points[t[2]]};
    if (misses(corners, whole)) return;
    part_.assign(whole.begin(), whole.end());
    for (int k = 0; k < 3; ++k) keep_left(part_, corners[k], corners[(k + 1) % 3]);
    if (part_.size() < 3) return;
    covered += signed_area(part_);
    add_piece(part_, {corners[0], corners[1], corners[2]});
  });
  if (pieces.empty()) return;
  const Plane first = pieces[0].plane;
  if (covered > kWhole * signed_area(whole) &&
      std::ranges::all_of(draped, [&](Vec3 p) { return std::abs(first.height(p) - p.z) < kPlaneTolerance; })) {
    pieces.clear();
    add_piece(whole, first);
  }
  for (Vec3& p : draped) p.z += bed == Bed::RoadOrTrack ? kRailLift : kPaintLift;
  for (const Piece& piece : pieces) mesh_.face(material, {draped.data() + piece.first, piece.count});
}

}  // namespace bitumen
