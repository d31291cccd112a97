#include "pipeline/buildings/roof.hpp"

#include <optional>

namespace bitumen {
namespace {

constexpr double kPitch = 0.6;  ///< rise over run
constexpr double kLowestEaves = 2.5;
constexpr double kLeastRise = 0.6;
constexpr double kMostRise = 3;
constexpr size_t kMostCorners = 20;
/// The sine of the turn below which a corner is only a node along a straight wall.
constexpr double kStraight = 0.02;
/// The sine of the sharpest and bluntest corner of a footprint that counts as a rectangle.
constexpr double kSquare = 0.9;

/// A roof as the ring where its slopes end: one point above for each corner of the eaves.
struct Crown {
  Ring ring;
  double run = 0;  ///< in plan, from the eaves
  bool ridge = false;
};

/// The unit directions of the edges into and out of a corner.
std::pair<Vec2, Vec2> edges_at(const Ring& ring, size_t i) {
  const size_t n = ring.size();
  return {glm::normalize(ring[i] - ring[(i + n - 1) % n]), glm::normalize(ring[(i + 1) % n] - ring[i])};
}

double turn_at(const Ring& ring, size_t i) {
  const auto [in, out] = edges_at(ring, i);
  return cross(in, out);
}

Ring corners_of(const Ring& ring) {
  Ring corners;
  for (size_t i = 0; i < ring.size(); ++i) {
    if (std::abs(turn_at(ring, i)) > kStraight) corners.push_back(ring[i]);
  }
  return corners;
}

std::optional<Crown> ridge_over(const Ring& eaves, RoofForm form) {
  if (eaves.size() != 4) return std::nullopt;
  for (size_t i = 0; i < 4; ++i) {
    if (turn_at(eaves, i) < kSquare) return std::nullopt;
  }
  const size_t end = glm::distance(eaves[0], eaves[1]) < glm::distance(eaves[1], eaves[2]) ? 0 : 1;
  const Vec2 near = (eaves[end] + eaves[end + 1]) / 2.0;
  const Vec2 far = (eaves[end + 2] + eaves[(end + 3) % 4]) / 2.0;
  Crown crown{Ring(4), glm::distance(eaves[end], near), true};
  const double hip = form == RoofForm::Hipped ? std::min(0.45, crown.run / glm::distance(near, far)) : 0;
  crown.ring[end] = crown.ring[end + 1] = glm::mix(near, far, hip);
  crown.ring[end + 2] = crown.ring[(end + 3) % 4] = glm::mix(far, near, hip);
  return crown;
}

/// The eaves moved inward by `run`, unless an edge would vanish or meet another.
std::optional<Crown> inset(const Ring& eaves, double run) {
  const size_t n = eaves.size();
  Crown crown{Ring(n), run};
  for (size_t i = 0; i < n; ++i) {
    const auto [in, out] = edges_at(eaves, i);
    if (glm::dot(in, out) < -kSquare) return std::nullopt;
    crown.ring[i] = eaves[i] + left_of(in + out) * (run / (1 + glm::dot(in, out)));
  }
  for (size_t i = 0; i < n; ++i) {
    const size_t next = (i + 1) % n;
    if (glm::dot(crown.ring[next] - crown.ring[i], eaves[next] - eaves[i]) <= 0) return std::nullopt;
    for (const Vec2 p : crown.ring) {
      const Vec2 nearest = glm::mix(eaves[i], eaves[next], nearest_fraction(p, eaves[i], eaves[next]));
      if (glm::distance(p, nearest) < run * 0.99) return std::nullopt;
    }
  }
  if (!contains({eaves}, crown.ring[0])) return std::nullopt;
  return crown;
}

std::optional<Crown> crown_over(const Ring& eaves, RoofForm form) {
  if (eaves.size() < 3 || eaves.size() > kMostCorners) return std::nullopt;
  if (auto crown = ridge_over(eaves, form)) return crown;
  for (const double run : {3.4, 2.4, 1.7, 1.1}) {
    if (auto crown = inset(eaves, run)) return crown;
  }
  return std::nullopt;
}

void add_level(MeshBuilder& mesh, Material material, const Ring& ring, double height, Facing facing) {
  const Triangulation cover = triangulate({ring});
  std::vector<Vec3> points;
  points.reserve(cover.points.size());
  for (const Vec2 p : cover.points) points.emplace_back(p, height);
  mesh.surface(material, points, cover.triangles, facing);
}

void add_pitched(MeshBuilder& mesh, const Block& block, const Style& style, const Crown& crown, double eaves_height) {
  const Ring& eaves = block.footprint.front();
  for (size_t i = 0; i < eaves.size(); ++i) {
    const size_t next = (i + 1) % eaves.size();
    mesh.wall(style.facade, {eaves[i], block.bottom}, {eaves[next], block.bottom}, eaves_height, eaves_height);
    const std::array<Vec3, 4> slope{Vec3(eaves[i], eaves_height), Vec3(eaves[next], eaves_height),
                                    Vec3(crown.ring[next], block.top), Vec3(crown.ring[i], block.top)};
    const bool end = crown.ring[i] == crown.ring[next];
    mesh.face(end && style.form == RoofForm::Gabled ? style.facade : style.roofing, {slope.data(), end ? 3U : 4U});
  }
  if (!crown.ridge) add_level(mesh, style.roofing, crown.ring, block.top, Facing::Up);
  add_level(mesh, style.facade, eaves, block.bottom, Facing::Down);
}

}  // namespace

void add_roofed(MeshBuilder& mesh, const Block& block, const Style& style, const Plot& plot) {
  const double room = std::min(kMostRise, block.top - std::max(plot.high, block.bottom) - kLowestEaves);
  if (style.form != RoofForm::Flat && block.footprint.size() == 1 && room >= kLeastRise) {
    const Block house{{corners_of(block.footprint.front())}, block.bottom, block.top};
    if (const auto crown = crown_over(house.footprint.front(), style.form)) {
      add_pitched(mesh, house, style, *crown, block.top - std::min(room, crown->run * kPitch));
      return;
    }
  }
  mesh.prism(style.facade, Material::RoofFlat, block.footprint, block.bottom, block.top);
}

}  // namespace bitumen
