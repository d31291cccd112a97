#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/buckets.hpp"
#include "pipeline/streets/site.hpp"

namespace bitumen {

/// A road in one direction: twice the road's index, plus one against its strand.
using Dart = std::uint32_t;
inline Dart reverse(Dart dart) { return dart ^ 1U; }
inline bool is_backward(Dart dart) { return (dart & 1U) != 0; }

/// Darts that follow on from each other.
using Course = std::vector<Dart>;

/// A stretch of street with one OSM way and no junction inside it. Pairs are indexed by `is_backward`.
struct Road {
  const Way* way = nullptr;
  std::uint32_t first = 0;  ///< stations, inclusive
  std::uint32_t last = 0;
  std::array<std::uint32_t, 2> from{};  ///< the node that each direction leaves
  std::array<Vec2, 2> heading{};        ///< as each direction leaves
  std::array<int, 2> lanes{};
  double length = 0;
  double width = kInfinity;  ///< of the carriageway where it is narrowest
  bool in_bounds = true;     ///< keeps clear of the barrier
  bool on_ground = true;
  bool in_tunnel = false;
};

/// The drivable streets as a graph, whose nodes are junctions, dead ends and changes of way. The first
/// nodes have the numbers of `Network::junctions`.
class RoadGraph {
 public:
  /// Keeps a reference to the site.
  explicit RoadGraph(const Site& site);

  [[nodiscard]] const Site& site() const { return site_; }
  [[nodiscard]] const Station& station(std::uint32_t index) const { return site_.network().stations[index]; }
  /// Where a car is clear of the level's barrier.
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  /// 1 where traffic keeps left, else -1.
  [[nodiscard]] double kerb_side() const { return site_.features().traffic_side == TrafficSide::Left ? 1 : -1; }

  [[nodiscard]] std::uint32_t dart_count() const { return static_cast<std::uint32_t>(2 * roads_.size()); }
  [[nodiscard]] const Road& road(Dart dart) const { return roads_[dart / 2]; }
  [[nodiscard]] const Way& way(Dart dart) const { return *road(dart).way; }
  [[nodiscard]] int lanes(Dart dart) const { return road(dart).lanes[dart & 1U]; }
  [[nodiscard]] std::uint32_t from(Dart dart) const { return road(dart).from[dart & 1U]; }
  [[nodiscard]] std::uint32_t to(Dart dart) const { return from(reverse(dart)); }
  [[nodiscard]] Vec2 heading_out(Dart dart) const { return road(dart).heading[dart & 1U]; }
  [[nodiscard]] Vec2 heading_in(Dart dart) const { return -heading_out(reverse(dart)); }
  /// The cosine of the turn from one dart into the next.
  [[nodiscard]] double straightness(Dart in, Dart out) const { return glm::dot(heading_in(in), heading_out(out)); }

  [[nodiscard]] std::uint32_t node_count() const { return static_cast<std::uint32_t>(nodes_.size()); }
  [[nodiscard]] Vec3 position(std::uint32_t node) const { return nodes_[node]; }
  [[nodiscard]] std::span<const Dart> leaving(std::uint32_t node) const { return arms_[node]; }
  /// How far along `dart` the other streets of the node that it leaves reach.
  [[nodiscard]] double mouth(Dart dart) const;

 private:
  void add_strand(const Strand& strand);
  void add_road(std::uint32_t first, std::uint32_t last, std::array<std::uint32_t, 2> ends);
  void index_arms();

  const Site& site_;
  Box bounds_;
  std::vector<Road> roads_;
  std::vector<Vec3> nodes_;
  Buckets<Dart> arms_;
};

double length_of(const RoadGraph& graph, const Course& course);

/// How much a street matters: 1 for a main road, down to 0.1 for a driveway.
double importance(const Way& way);

}  // namespace bitumen
