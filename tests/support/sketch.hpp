#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <map>
#include <string>
#include <vector>

#include "formats/geo.hpp"

namespace bitumen::testing {

/// Writes an OSM file from shapes in metres east and north of the level's origin. Tags are as in "a=b c=d", with a
/// tilde for a space. Ways that pass through the same point share its node.
class Sketch {
 public:
  using Point = glm::dvec2;
  using Line = std::vector<Point>;

  /// The bounds reach `radius` metres each way.
  explicit Sketch(double radius = 200, LonLat origin = {20, 10}, std::int64_t first_id = 1);

  void node(Point at, const std::string& tags);
  std::int64_t way(const Line& points, const std::string& tags = "");
  /// Members that are not ways of this sketch are missing from the file, as an extract leaves them.
  void relation(const std::vector<std::int64_t>& outer, const std::vector<std::int64_t>& inner,
                const std::string& tags);
  /// Leaves a node out of the file, though ways still name it.
  void lose_node(Point at) { nodes_.at({at.x, at.y}).lost = true; }

  /// Closed and anticlockwise.
  static Line box(Point low, Point high);

  [[nodiscard]] LonLat place_of(Point at) const;
  /// As W,S,E,N.
  [[nodiscard]] std::string bbox(double radius) const;
  [[nodiscard]] std::string xml(bool ways_first = false) const;

 private:
  struct Node {
    std::int64_t id = 0;
    std::string tags;
    bool lost = false;
  };
  Node& node_at(Point at);

  double radius_;
  LonLat origin_;
  std::int64_t next_id_;
  std::map<std::pair<double, double>, Node> nodes_;
  std::string ways_;
  std::string relations_;
};

/// Three named streets each way, 120 m apart, and a building `height` metres tall.
Sketch grid_town(int height = 12);

}  // namespace bitumen::testing
