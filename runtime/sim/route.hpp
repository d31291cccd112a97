#pragma once

#include <vector>

#include "formats/path.hpp"
#include "runtime/sim/pose.hpp"

namespace bitumen::sim {

/// A path measured along its length. Distances wrap round a closed one, and run straight on past an open one's ends.
class Route {
 public:
  /// Needs at least one point.
  Route(const Path& path, bool closed);

  [[nodiscard]] const std::vector<glm::vec3>& points() const { return points_; }
  [[nodiscard]] bool closed() const { return closed_; }
  [[nodiscard]] float length() const { return marks_.back(); }
  [[nodiscard]] glm::vec3 at(float metres) const;
  /// Faces along the chord that reaches `reach` metres each way.
  [[nodiscard]] Pose pose_at(float metres, float reach = 1.5F) const;
  /// The distance, between `from` and `to`, that is nearest to a point.
  [[nodiscard]] float nearest(glm::vec3 point, float from, float to) const;
  [[nodiscard]] float nearest(glm::vec3 point) const { return nearest(point, 0, length()); }

 private:
  [[nodiscard]] float lap_start(float metres) const;
  [[nodiscard]] size_t leg_at(float metres) const;

  std::vector<glm::vec3> points_;  ///< a closed route ends with its first
  std::vector<float> marks_;
  bool closed_;
};

}  // namespace bitumen::sim
