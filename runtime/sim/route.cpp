#include "runtime/sim/route.hpp"

#include <algorithm>
#include <limits>

namespace bitumen::sim {

Route::Route(const Path& path, bool closed) : points_{path.front()}, marks_{0}, closed_(closed) {
  constexpr float kShortestLeg = 0.02F;
  const auto add = [&](glm::vec3 point) {
    const float leg = distance(points_.back(), point);
    if (leg < kShortestLeg) return;
    points_.push_back(point);
    marks_.push_back(marks_.back() + leg);
  };
  for (const glm::dvec3& point : path) add(point);
  if (points_.size() == 1) add(points_.front() + glm::vec3(0, 0, -2 * kShortestLeg));
  if (closed) add(points_.front());
}

float Route::lap_start(float metres) const { return closed_ ? std::floor(metres / length()) * length() : 0; }

size_t Route::leg_at(float metres) const {
  return std::upper_bound(marks_.begin() + 1, marks_.end() - 1, metres) - marks_.begin() - 1;
}

glm::vec3 Route::at(float metres) const {
  metres -= lap_start(metres);
  const size_t leg = leg_at(metres);
  return points_[leg] + (points_[leg + 1] - points_[leg]) * ((metres - marks_[leg]) / (marks_[leg + 1] - marks_[leg]));
}

Pose Route::pose_at(float metres, float reach) const {
  return facing(at(metres), at(metres + reach) - at(metres - reach));
}

float Route::nearest(glm::vec3 point, float from, float to) const {
  float best = from;
  float best_square = std::numeric_limits<float>::max();
  float lap = lap_start(from);
  for (size_t leg = leg_at(from - lap); lap + marks_[leg] <= to;) {
    const float size = marks_[leg + 1] - marks_[leg];
    const glm::vec3 way = (points_[leg + 1] - points_[leg]) / size;
    const float along = std::clamp(dot(point - points_[leg], way), 0.0F, size);
    const glm::vec3 miss = points_[leg] + way * along - point;
    if (dot(miss, miss) < best_square) {
      best_square = dot(miss, miss);
      best = lap + marks_[leg] + along;
    }
    if (++leg + 1 < points_.size()) continue;
    if (!closed_) break;
    leg = 0;
    lap += length();
  }
  return std::clamp(best, from, to);
}

}  // namespace bitumen::sim
