#include "pipeline/geometry/skin.hpp"

#include <array>
#include <numbers>

namespace bitumen {
namespace {

/// Faces that meet at more than about 42 degrees keep a sharp edge.
constexpr double kLeastSmoothCosine = 0.74;
constexpr double kHair = 1e-6;  // metres

Vec3 unit_or_zero(Vec3 v) { return glm::length(v) > kHair * kHair ? glm::normalize(v) : Vec3(0); }

/// The faces of a loft, by rib and by point.
class Grid {
 public:
  Grid(std::span<const Curve> ribs, Lofting kind)
      : ribs_(ribs), closed_(kind == Lofting::Closed), columns_(static_cast<int>(ribs[0].size()) - (closed_ ? 0 : 1)) {
    for (int row = 0; row < rows(); ++row) {
      for (int column = 0; column < columns_; ++column) {
        normals_.push_back(unit_or_zero(glm::cross(point(row + 1, column + 1) - point(row, column),
                                                   point(row + 1, column) - point(row, column + 1))));
      }
    }
  }

  [[nodiscard]] int rows() const { return static_cast<int>(ribs_.size()) - 1; }
  [[nodiscard]] int columns() const { return columns_; }

  /// Has no corners if it has no area.
  [[nodiscard]] Facet facet(int row, int column) const {
    const Vec3 own = normal(row, column);
    Facet facet;
    if (own == Vec3(0)) return facet;
    for (const auto& [up, along] : {std::pair{0, 0}, {0, 1}, {1, 1}, {1, 0}}) {
      const Vec3 p = point(row + up, column + along);
      if (std::ranges::any_of(facet, [&](const SkinPoint& c) { return glm::distance(c.position, p) < kHair; }))
        continue;
      facet.push_back({p, shading_normal(row + up, column + along, own)});
    }
    return facet;
  }

 private:
  [[nodiscard]] Vec3 point(int row, int column) const { return ribs_[row][column % ribs_[row].size()]; }

  [[nodiscard]] Vec3 normal(int row, int column) const {
    if (closed_) column = (column + columns_) % columns_;
    const bool within = row >= 0 && row < rows() && column >= 0 && column < columns_;
    return within ? normals_[row * columns_ + column] : Vec3(0);
  }

  [[nodiscard]] Vec3 shading_normal(int row, int column, Vec3 own) const {
    Vec3 sum(0);
    for (const Vec3 other :
         {normal(row - 1, column - 1), normal(row - 1, column), normal(row, column - 1), normal(row, column)}) {
      if (glm::dot(other, own) > kLeastSmoothCosine) sum += other;
    }
    return glm::normalize(sum);
  }

  std::span<const Curve> ribs_;
  bool closed_;
  int columns_;
  std::vector<Vec3> normals_;
};

Facet flat_facet(const Curve& rib, Vec3 normal) {
  Facet facet;
  for (const Vec3 p : rib) facet.push_back({p, normal});
  return facet;
}

double beyond(const HalfSpace& half, const SkinPoint& corner) {
  const double distance = glm::dot(half.outward, corner.position) - half.reach;
  return std::abs(distance) < kHair ? 0 : distance;
}

bool misses(const Facet& facet, const HalfSpace& half) {
  return std::ranges::all_of(facet, [&](const SkinPoint& corner) { return beyond(half, corner) >= 0; });
}

/// Leaves what is inside in `facet`, and returns the rest.
Facet trim(Facet& facet, const HalfSpace& half) {
  Facet inside;
  Facet outside;
  for (size_t i = 0; i < facet.size(); ++i) {
    const SkinPoint& a = facet[i];
    const SkinPoint& b = facet[(i + 1) % facet.size()];
    const double from = beyond(half, a);
    const double to = beyond(half, b);
    if (from <= 0) inside.push_back(a);
    if (from >= 0) outside.push_back(a);
    if (from * to >= 0) continue;
    const double t = from / (from - to);
    inside.push_back({glm::mix(a.position, b.position, t), glm::normalize(glm::mix(a.normal, b.normal, t))});
    outside.push_back(inside.back());
  }
  facet = std::move(inside);
  return outside;
}

}  // namespace

Skin loft(std::span<const Curve> ribs, Lofting kind) {
  const Grid grid(ribs, kind);
  Skin skin;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      if (Facet facet = grid.facet(row, column); facet.size() > 2) skin.push_back(std::move(facet));
    }
  }
  return skin;
}

Skin lathe(std::span<const Vec2> outline, Vec3 origin, Vec3 axis, int sides) {
  const Vec3 u = glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.5 ? Vec3(0, 0, 1) : Vec3(1, 0, 0)));
  const Vec3 v = glm::cross(axis, u);
  std::vector<Curve> ribs(outline.size());
  for (int side = 0; side < sides; ++side) {
    const double angle = 2 * std::numbers::pi * side / sides;
    const Vec3 spoke = u * std::cos(angle) + v * std::sin(angle);
    for (size_t i = 0; i < ribs.size(); ++i) ribs[i].push_back(origin + spoke * outline[i].x + axis * outline[i].y);
  }
  return loft(ribs, Lofting::Closed);
}

Skin sweep(std::span<const Vec2> section, std::span<const Vec3> path, Vec3 up) {
  const auto leg = [&](size_t to) {
    to = std::clamp<size_t>(to, 1, path.size() - 1);
    return glm::normalize(path[to] - path[to - 1]);
  };
  std::vector<Curve> ribs(path.size());
  for (size_t i = 0; i < path.size(); ++i) {
    const Vec3 ahead = glm::normalize(leg(i) + leg(i + 1));
    const Vec3 left = glm::normalize(glm::cross(up, ahead));
    for (const Vec2 p : section) ribs[i].push_back(path[i] + left * p.x + glm::cross(ahead, left) * p.y);
  }
  Skin skin = loft(ribs, Lofting::Closed);
  skin.push_back(back_of(flat_facet(ribs.front(), leg(0)), 0));
  skin.push_back(flat_facet(ribs.back(), leg(path.size())));
  return skin;
}

Skin cuboid(Vec3 corner, Vec3 opposite) {
  const Vec3 middle = (corner + opposite) / 2.0;
  const Vec3 half = glm::abs(opposite - middle);
  const std::array<Vec2, 4> section = {{{-half.x, -half.z}, {half.x, -half.z}, {half.x, half.z}, {-half.x, half.z}}};
  return sweep(section, std::array{middle - Vec3(0, half.y, 0), middle + Vec3(0, half.y, 0)}, {0, 0, 1});
}

Facet back_of(Facet facet, double depth) {
  std::ranges::reverse(facet);
  for (SkinPoint& corner : facet) corner = {corner.position - corner.normal * depth, -corner.normal};
  return facet;
}

Facet split(const Facet& facet, const Volume& volume, Skin& outside) {
  const auto left_whole = [&] {
    outside.push_back(facet);
    return Facet();
  };
  if (std::ranges::any_of(volume, [&](const HalfSpace& half) { return misses(facet, half); })) return left_whole();
  Facet inside = facet;
  Skin offcuts;
  for (const HalfSpace& half : volume) {
    if (misses(inside, half)) return left_whole();
    if (Facet offcut = trim(inside, half); offcut.size() > 2) offcuts.push_back(std::move(offcut));
  }
  std::ranges::move(offcuts, std::back_inserter(outside));
  return inside;
}

}  // namespace bitumen
