#include "pipeline/buildings/roof.hpp"

#include <glm/trigonometric.hpp>

#include "pipeline/buildings/footprint.hpp"
#include "pipeline/geometry/skeleton.hpp"

namespace bitumen {
namespace {

constexpr double kPitch = 0.62;  ///< rise over run
constexpr double kSkillionPitch = 0.2;
constexpr double kMostRise = 4;
constexpr double kMansardRise = 2.8;
constexpr size_t kMostCorners = 20;
/// The sine of the sharpest and bluntest corner of a footprint that counts as a rectangle.
constexpr double kSquare = 0.9;
/// Of a rectangle's length, so that a square's hips still meet in a short ridge.
constexpr double kLongestHip = 0.45;
/// A facet whose plan is under this share of its area is a gable.
constexpr double kUpright = 0.02;
constexpr std::array kHipRuns{3.4, 2.4, 1.7, 1.1};
constexpr std::array kMansardRuns{1.5, 1.0};

/// A level of a roof that rises to a point: its share of the outline's size, and of the rise.
struct Tier {
  double size;
  double height;
};
constexpr std::array<Tier, 1> kPyramid{{{0, 1}}};
constexpr std::array<Tier, 4> kDome{{{0.92, 0.38}, {0.71, 0.71}, {0.38, 0.92}, {0, 1}}};

/// Adds the facets between two rings that have a corner for each other's.
void join(Pitch& pitch, const Ring& lower, double low, const Ring& upper, double high) {
  for (size_t i = 0; i < lower.size(); ++i) {
    const size_t next = (i + 1) % lower.size();
    pitch.facets.push_back({{lower[i], low}, {lower[next], low}, {upper[next], high}, {upper[i], high}});
    if (upper[i] == upper[next]) pitch.facets.back().pop_back();
  }
}

std::optional<Pitch> ridge_over(const Ring& eaves, const RoofStyle& style) {
  if (eaves.size() != 4) return std::nullopt;
  for (size_t i = 0; i < 4; ++i) {
    const auto [in, out] = edges_at(eaves, i);
    if (cross(in, out) < kSquare) return std::nullopt;
  }
  const size_t end =
      (glm::distance(eaves[0], eaves[1]) < glm::distance(eaves[1], eaves[2])) != style.ridge_across ? 0 : 1;
  const Vec2 near = (eaves[end] + eaves[end + 1]) / 2.0;
  const Vec2 far = (eaves[end + 2] + eaves[(end + 3) % 4]) / 2.0;
  const double run = glm::distance(eaves[end], near);
  const double hip = style.shape == RoofShape::Gabled ? 0 : std::min(kLongestHip, run / glm::distance(near, far));
  Ring ridge(4);
  ridge[end] = ridge[end + 1] = glm::mix(near, far, hip);
  ridge[end + 2] = ridge[(end + 3) % 4] = glm::mix(far, near, hip);
  Pitch pitch{.rise = std::min(kMostRise, run * kPitch)};
  join(pitch, eaves, 0, ridge, 1);
  return pitch;
}

/// Stands each three-sided hip upright, where the ridge that it ends can run on to the wall.
void raise_gables(std::vector<SkeletonFacet>& facets) {
  constexpr double kInLine = 0.05;
  for (const SkeletonFacet& hip : facets) {
    if (hip.size() != 3) continue;
    const Vec3 apex = hip[2];
    const Vec3 peak(glm::mix(Vec2(hip[0]), Vec2(hip[1]), nearest_fraction(apex, hip[0], hip[1])), apex.z);
    const Vec2 wall = glm::normalize(Vec2(hip[1] - hip[0]));
    const auto would_bend = [&](const SkeletonFacet& other) {
      return &other != &hip && std::ranges::count(other, apex) > 0 &&
             (other.size() == 3 || std::abs(glm::dot(glm::normalize(Vec2(other[1] - other[0])), wall)) > kInLine);
    };
    if (std::ranges::any_of(facets, would_bend)) continue;
    for (SkeletonFacet& facet : facets) std::ranges::replace(facet, apex, peak);
  }
}

std::optional<Pitch> skeleton_over(const Ring& eaves, RoofShape shape) {
  Pitch pitch{straight_skeleton(eaves)};
  if (shape == RoofShape::Gabled) raise_gables(pitch.facets);
  double run = 0;
  for (const SkeletonFacet& facet : pitch.facets) {
    for (const Vec3 corner : facet) run = std::max(run, corner.z);
  }
  if (run == 0) return std::nullopt;
  for (SkeletonFacet& facet : pitch.facets) {
    for (Vec3& corner : facet) corner.z /= run;
  }
  pitch.rise = std::min(kMostRise, run * kPitch);
  return pitch;
}

/// Whether no corner of `inner` is nearer than `run` to the eaves.
bool keeps_clear(const Ring& inner, const Ring& eaves, double run) {
  constexpr double kSlack = 0.99;
  const Shape outline{eaves};
  return std::ranges::all_of(inner, [&](Vec2 p) { return distance_to_edge(outline, p) >= run * kSlack; }) &&
         contains(outline, inner.front());
}

/// Slopes round a flat top, with the first of `runs` at which they do not meet.
std::optional<Pitch> crown_over(const Ring& eaves, std::span<const double> runs, std::optional<double> rise) {
  for (const double run : runs) {
    const std::optional<Ring> crown = inset(eaves, run);
    if (!crown || !keeps_clear(*crown, eaves, run)) continue;
    Pitch pitch{.rise = rise.value_or(run * kPitch)};
    join(pitch, eaves, 0, *crown, 1);
    std::vector<Vec3>& top = pitch.facets.emplace_back();
    for (const Vec2 p : *crown) top.emplace_back(p, 1);
    return pitch;
  }
  return std::nullopt;
}

std::optional<Pitch> peak_over(const Ring& eaves, std::span<const Tier> tiers, double rise_over_run) {
  const Shape outline{eaves};
  Vec2 middle(0);
  for (const Vec2 p : eaves) middle += p / static_cast<double>(eaves.size());
  bool sees_every_wall = true;
  for_each_edge(outline, [&](Vec2 a, Vec2 b) { sees_every_wall = sees_every_wall && cross(b - a, middle - a) > 0; });
  if (!sees_every_wall) return std::nullopt;
  Pitch pitch{.rise = distance_to_edge(outline, middle) * rise_over_run};
  Ring lower = eaves;
  double low = 0;
  for (const Tier tier : tiers) {
    Ring upper = eaves;
    for (Vec2& p : upper) p = middle + (p - middle) * tier.size;
    join(pitch, lower, low, upper, tier.height);
    lower = std::move(upper);
    low = tier.height;
  }
  return pitch;
}

Pitch skillion_over(const Ring& eaves, std::optional<double> bearing) {
  const Vec2 uphill = bearing ? -Vec2(std::sin(glm::radians(*bearing)), std::cos(glm::radians(*bearing)))
                              : left_of(longest_wall(eaves));
  const auto [low, high] = std::ranges::minmax(eaves, {}, [&](Vec2 p) { return glm::dot(p, uphill); });
  const double run = glm::dot(high - low, uphill);
  std::vector<Vec3> slope;
  for (const Vec2 p : eaves) slope.emplace_back(p, glm::dot(p - low, uphill) / run);
  Pitch pitch{{slope}, std::min(kMostRise, run * kSkillionPitch)};
  for (size_t i = 0; i < eaves.size(); ++i) {
    const size_t next = (i + 1) % eaves.size();
    pitch.facets.push_back({{eaves[i], 0}, {eaves[next], 0}, slope[next], slope[i]});
  }
  return pitch;
}

}  // namespace

std::optional<Pitch> pitch_over(const Ring& eaves, const RoofStyle& style) {
  if (style.shape == RoofShape::Flat) return std::nullopt;
  if (style.shape == RoofShape::Skillion) return skillion_over(eaves, style.bearing);
  std::optional<Pitch> pitch;
  if (style.shape == RoofShape::Dome) pitch = peak_over(eaves, kDome, 1);
  if (style.shape == RoofShape::Pyramidal) pitch = peak_over(eaves, kPyramid, kPitch);
  if (eaves.size() > kMostCorners) return pitch;
  if (style.shape == RoofShape::Mansard) pitch = crown_over(eaves, kMansardRuns, kMansardRise);
  if (!pitch) pitch = ridge_over(eaves, style);
  if (!pitch && style.exact) pitch = skeleton_over(eaves, style.shape);
  if (!pitch) pitch = crown_over(eaves, kHipRuns, std::nullopt);
  return pitch;
}

void add_pitch(MeshBuilder& mesh, const Pitch& pitch, Finish roofing, const Walling& gables, double eaves, double top) {
  std::vector<Vec3> corners;
  for (const std::vector<Vec3>& facet : pitch.facets) {
    corners = facet;
    for (Vec3& corner : corners) corner.z = std::lerp(eaves, top, corner.z);
    const Vec3 normal = area_normal(corners);
    const bool gable = normal.z < kUpright * glm::length(normal);
    if (!gable || !gables.anchor) {
      add_slope(mesh, gable ? gables.cladding.plain : roofing, corners);
      continue;
    }
    std::vector<MappedCorner> mapped;
    mapped.reserve(corners.size());
    for (const Vec3 p : corners) mapped.push_back({p, gables.anchored_uv(p, glm::normalize(left_of(normal)))});
    mesh.mapped(gables.cladding.facade, mapped);
  }
}

}  // namespace bitumen
