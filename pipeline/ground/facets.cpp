#include "pipeline/ground/facets.hpp"

namespace bitumen {
namespace {

constexpr double kSteepest = 0.24;
constexpr double kEased = 0.23;
/// Lanes and headroom were worked out from the surface, so a point may not stray far from it.
constexpr double kFarthestMove = 0.2;
constexpr int kMostSweeps = 30;

bool is_street(Region region) { return region.driven() && region.tier() == Tier::Street; }

/// What each corner's height adds to a triangle's slope.
std::array<Vec2, 3> slope_factors(const Floor& floor, const Triangle& t) {
  const Vec2 a = floor.points[t[0]];
  const Vec2 b = floor.points[t[1]];
  const Vec2 c = floor.points[t[2]];
  const double size = cross(b - a, c - a);
  if (size <= 0) return {Vec2(0), Vec2(0), Vec2(0)};
  return {left_of(c - b) / size, left_of(a - c) / size, left_of(b - a) / size};
}

Vec2 slope_of(const Floor& floor, const Triangle& t, const std::array<Vec2, 3>& factors) {
  const double base = floor.points[t[0]].z;
  return factors[1] * (floor.points[t[1]].z - base) + factors[2] * (floor.points[t[2]].z - base);
}

/// The lowest and highest that each point may go.
std::vector<Vec2> ranges_of(const Floor& floor) {
  std::vector<Vec2> ranges;
  ranges.reserve(floor.points.size());
  for (const Vec3 p : floor.points) ranges.emplace_back(p.z - kFarthestMove, p.z + kFarthestMove);
  for (std::uint32_t i = 0; i < floor.triangles.size(); ++i) {
    for (int k = 0; k < 3 && is_street(floor.region(i)); ++k) {
      const std::uint32_t beside = floor.plan.neighbours[i][k];
      if (beside != Partition::kOutside && !floor.region(beside).shared) continue;
      for (const std::uint32_t end : {floor.triangles[i][k], floor.triangles[i][(k + 1) % 3]})
        ranges[end] = Vec2(floor.points[end].z);
    }
  }
  return ranges;
}

}  // namespace

void limit_facets(Floor& floor) {
  std::vector<Vec2> ranges;
  std::vector<int> moved_in(floor.points.size());
  for (int sweep = 0, last_move = 0; sweep == last_move && sweep < kMostSweeps; ++sweep) {
    for (std::uint32_t i = 0; i < floor.triangles.size(); ++i) {
      const Triangle& t = floor.triangles[i];
      if (!is_street(floor.region(i)) || std::max({moved_in[t[0]], moved_in[t[1]], moved_in[t[2]]}) < sweep) continue;
      const std::array<Vec2, 3> factors = slope_factors(floor, t);
      const Vec2 slope = slope_of(floor, t, factors);
      if (glm::dot(slope, slope) <= kSteepest * kSteepest) continue;
      if (ranges.empty()) ranges = ranges_of(floor);
      Vec3 shares(0);
      for (int k = 0; k < 3; ++k) {
        const double share = glm::dot(factors[k], glm::normalize(slope));
        if (floor.points[t[k]].z != ranges[t[k]][share > 0 ? 0 : 1]) shares[k] = share;
      }
      if (shares == Vec3(0)) continue;
      const Vec3 moves = shares * ((kEased - glm::length(slope)) / glm::dot(shares, shares));
      last_move = sweep + 1;
      for (int k = 0; k < 3; ++k) {
        double& height = floor.points[t[k]].z;
        height = std::clamp(height + moves[k], ranges[t[k]].x, ranges[t[k]].y);
        moved_in[t[k]] = last_move;
      }
    }
  }
}

}  // namespace bitumen
