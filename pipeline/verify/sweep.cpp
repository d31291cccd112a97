#include "pipeline/verify/sweep.hpp"

#include <fmt/core.h>

#include <cmath>
#include <glm/common.hpp>
#include <numbers>
#include <utility>

#include "pipeline/verify/car.hpp"
#include "pipeline/verify/ride.hpp"

namespace bitumen::verify {
namespace {

constexpr double kLongestLeg = 6;
/// How far below and above a route's own line its road may lie, in metres.
constexpr double kReachDown = 1.5;
constexpr double kReachUp = 0.5;

/// Metres to the right of the route: its centre line first, and then the wheels.
constexpr std::array<double, 3> kTracks = {0, -car::kHalfTrack, car::kHalfTrack};

/// A short, straight piece of a route, with a frame of its own: x along it, y above it and z to its right.
class Leg {
 public:
  Leg(glm::dvec3 from, glm::dvec3 to) : from_(from), length_(plan_distance(from, to)), along_((to - from) / length_) {}

  [[nodiscard]] double length() const { return length_; }
  [[nodiscard]] glm::dvec3 to_local(glm::dvec3 point) const {
    const glm::dvec3 offset = point - from_;
    const double x = offset.x * along_.x + offset.z * along_.z;
    return {x, offset.y - x * along_.y, offset.z * along_.x - offset.x * along_.z};
  }
  [[nodiscard]] glm::dvec3 to_level(glm::dvec3 local) const {
    return from_ + along_ * local.x + glm::dvec3(-along_.z * local.z, local.y, along_.x * local.z);
  }

 private:
  glm::dvec3 from_;
  double length_;
  glm::dvec3 along_;
};

/// The lowest point of the part of a triangle that is inside a box.
std::optional<glm::dvec3> lowest_inside(const Corners& corners, glm::dvec3 low, glm::dvec3 high) {
  const auto& [a, b, c] = corners;
  const glm::dvec3 least = glm::min(a, glm::min(b, c));
  const glm::dvec3 most = glm::max(a, glm::max(b, c));
  if (glm::any(glm::lessThanEqual(most, low)) || glm::any(glm::greaterThanEqual(least, high))) return std::nullopt;
  std::vector<glm::dvec3> polygon(corners.begin(), corners.end());
  std::vector<glm::dvec3> kept;
  for (int side = 0; side < 6 && !polygon.empty(); ++side) {
    const int axis = side / 2;
    const auto depth = [&](glm::dvec3 p) { return side % 2 == 0 ? p[axis] - low[axis] : high[axis] - p[axis]; };
    kept.clear();
    glm::dvec3 last = polygon.back();
    for (const glm::dvec3 point : polygon) {
      if ((depth(last) > 0) != (depth(point) > 0)) {
        kept.push_back(glm::mix(last, point, depth(last) / (depth(last) - depth(point))));
      }
      if (depth(point) > 0) kept.push_back(point);
      last = point;
    }
    polygon.swap(kept);
  }
  if (polygon.empty()) return std::nullopt;
  return std::ranges::min(polygon, {}, [](glm::dvec3 p) { return p.y; });
}

std::string describe(const Model::Part& part) {
  return fmt::format("{}{} of {}", part.surface == Surface::Structure ? "a building's " : "",
                     part.material.empty() ? "a face" : part.material, part.node);
}

/// Why there is no road at a point.
std::string cause_of_gap(glm::dvec3 at, const FaceGrid& grid) {
  const std::vector<FaceGrid::Crossing> crossings = grid.plumb(at);
  if (crossings.empty()) return "no road, nor any ground";
  const auto nearest = std::ranges::min(crossings, {}, [&](const auto& c) { return std::abs(c.height - at.y); });
  const double above = nearest.height - at.y;
  if (above < -kReachDown || above > kReachUp) {
    return fmt::format("no road at this height: {} is {:.1f} m {}", describe(*nearest.part), std::abs(above),
                       above > 0 ? "higher" : "lower");
  }
  if (nearest.part->surface != Surface::Road) return fmt::format("{} in place of road", describe(*nearest.part));
  if (!nearest.part->solid) return fmt::format("{} is not solid: its name needs -col", describe(*nearest.part));
  return fmt::format("{} {}", describe(*nearest.part), nearest.lie == Lie::Ceiling ? "faces down" : "has a crack");
}

class Sweep {
 public:
  Sweep(const Route& route, const FaceGrid& grid) : route_(route), grid_(grid) {}

  Findings run() {
    for (size_t i = 1; i < route_.path.size(); ++i) {
      const glm::dvec3 from = route_.path[i - 1];
      const glm::dvec3 to = route_.path[i];
      const double length = plan_distance(from, to);
      const int legs = length > kSeam ? static_cast<int>(std::ceil(length / kLongestLeg)) : 0;
      for (int leg = 0; leg < legs; ++leg) {
        drive(Leg(glm::mix(from, to, 1.0 * leg / legs), glm::mix(from, to, (leg + 1.0) / legs)));
      }
    }
    report(find_jolts(heights_[0], route_.speed), 0);
    if (route_.kind == RouteKind::Join) return std::move(findings_);
    for (size_t wheel = 1; wheel < kTracks.size(); ++wheel) report(find_steps(heights_[wheel], swings_), wheel);
    return std::move(findings_);
  }

 private:
  struct NearFace {
    Corners local;
    const Model::Face* face;
  };

  void drive(const Leg& leg) {
    gather_faces(leg);
    const size_t first = points_.size();
    for (; next_sample_ < leg.length(); next_sample_ += kSampleSpacing) along_.push_back(next_sample_);
    next_sample_ -= leg.length();
    for (const double x : along_) points_.push_back(leg.to_level({x, 0, 0}));
    swings_.resize(points_.size());
    if (!along_.empty()) {
      const glm::dvec3 axle = leg.to_level({0, 0, car::kHalfTrack}) - leg.to_level({0, 0, 0});
      swings_[first] = plan_distance(std::exchange(last_axle_, axle), axle);
    }
    for (size_t track = 0; track < kTracks.size(); ++track) find_road(track, first);
    if (route_.kind != RouteKind::Join) {
      find_gaps(leg, first);
      find_obstacle(leg, first);
    }
    along_.clear();
  }

  void gather_faces(const Leg& leg) {
    const glm::dvec3 from = leg.to_level({0, 0, 0});
    const glm::dvec3 to = leg.to_level({leg.length(), 0, 0});
    const glm::dvec3 side = glm::abs(leg.to_level({0, 0, car::kHalfWidth}) - from) + kSeam;
    grid_.find(glm::min(from, to) - side, glm::max(from, to) + side, found_);
    near_.clear();
    for (const std::uint32_t index : found_) {
      const Model::Face& face = grid_.model().faces[index];
      const auto& [a, b, c] = face.corners;
      near_.push_back({{leg.to_local(a), leg.to_local(b), leg.to_local(c)}, &face});
    }
  }

  /// Adds the height of the highest solid road within reach, at each of the leg's samples.
  void find_road(size_t track, size_t first) {
    std::vector<double>& heights = heights_[track];
    heights.resize(points_.size(), NAN);
    for (const auto& [local, face] : near_) {
      const Model::Part& part = grid_.model().parts[face->part];
      if (!part.solid || part.surface != Surface::Road) continue;
      // Off the centre line by a hair, so as not to run exactly along a seam.
      const std::optional<Cut> cut = cut_at(local, kTracks[track] + kSeam / std::numbers::pi);
      if (!cut || lie_of(corners_of(*face)) != Lie::Floor) continue;
      for (size_t i = std::ranges::lower_bound(along_, cut->from.x - kSeam) - along_.begin();
           i < along_.size() && along_[i] <= cut->to.x + kSeam; ++i) {
        const double above = cut->height_at(along_[i]);
        if (above < -kReachDown || above > kReachUp) continue;
        heights[first + i] = std::fmax(heights[first + i], points_[first + i].y + above);
      }
    }
  }

  void find_gaps(const Leg& leg, size_t first) {
    for (size_t i = 0; i < along_.size(); ++i) {
      const auto* lost =
          std::ranges::find_if(heights_, [&](const auto& track) { return std::isnan(track[first + i]); });
      const bool was_in_gap = std::exchange(in_gap_, lost != heights_.end());
      if (!in_gap_ || was_in_gap) continue;
      const glm::dvec3 at = leg.to_level({along_[i], 0, kTracks[lost - heights_.begin()]});
      add(Flaw::Gap, at, (lost == heights_.begin() ? "" : "under a wheel, ") + cause_of_gap(at, grid_));
    }
  }

  /// The box rides on the highest road of the leg, and keeps its headroom over the lowest.
  void find_obstacle(const Leg& leg, size_t first) {
    double highest = NAN;
    double lowest = NAN;
    for (size_t i = first; i < points_.size(); ++i) {
      for (const std::vector<double>& track : heights_) highest = std::fmax(highest, track[i] - points_[i].y);
      lowest = std::fmin(lowest, heights_[0][i] - points_[i].y);
    }
    if (!std::isnan(lowest)) road_range_ = {lowest, highest};
    const glm::dvec3 low(-kSeam, road_range_.second + car::kGroundClearance, -car::kHalfWidth);
    const glm::dvec3 high(leg.length() + kSeam, road_range_.first + car::kHeadroom, car::kHalfWidth);
    std::optional<std::pair<glm::dvec3, const Model::Face*>> worst;
    for (const auto& [local, face] : near_) {
      const std::optional<glm::dvec3> hit = lowest_inside(local, low, high);
      if (hit && (!worst || hit->y < worst->first.y)) worst = {*hit, face};
    }
    const bool was_blocked = std::exchange(blocked_, worst.has_value());
    if (!worst || was_blocked) return;
    const double clear = worst->first.y - road_range_.first;
    const std::string what = describe(grid_.model().parts[worst->second->part]);
    const glm::dvec3 at = leg.to_level({worst->first.x, road_range_.first, worst->first.z});
    if (clear > car::kHeight) return add(Flaw::LowHeadroom, at, fmt::format("{} leaves {:.2f} m", what, clear));
    add(Flaw::Obstruction, at, fmt::format("{} stands in the way", what));
  }

  void report(const std::vector<Jolt>& jolts, size_t track) {
    for (const Jolt& jolt : jolts) {
      const glm::dvec3 at(points_[jolt.sample].x, heights_[track][jolt.sample], points_[jolt.sample].z);
      add(jolt.flaw, at, (track == 0 ? "" : "under a wheel, ") + jolt.cause);
    }
  }

  void add(Flaw flaw, glm::dvec3 at, std::string cause) {
    findings_.push_back({flaw, at, std::move(cause), route_.name, route_.way});
  }

  const Route& route_;
  const FaceGrid& grid_;
  Findings findings_;

  // For each sample of the route:
  std::vector<glm::dvec3> points_;
  std::vector<double> swings_;
  std::array<std::vector<double>, kTracks.size()> heights_;

  // Of the leg being driven:
  std::vector<double> along_;
  std::vector<std::uint32_t> found_;
  std::vector<NearFace> near_;
  std::pair<double, double> road_range_{0, 0};

  double next_sample_ = kSampleSpacing / 2;
  glm::dvec3 last_axle_{0};
  bool in_gap_ = false;
  bool blocked_ = false;
};

}  // namespace

Findings sweep(const Route& route, const FaceGrid& grid) { return Sweep(route, grid).run(); }

}  // namespace bitumen::verify
