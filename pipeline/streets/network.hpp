#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/osm/features.hpp"

namespace bitumen {

inline constexpr double kKerbHeight = 0.14;
/// The kerb is a chamfer this wide, so that a fast car rides up it without a jolt that counts as a crash.
inline constexpr double kKerbWidth = 0.3;
inline constexpr double kHeadroom = 4.5;
inline constexpr double kLeastHeadroom = 3.5;
inline constexpr double kDeckThickness = 0.6;

/// Left between neighbours at different heights, for a wall or a parapet.
inline constexpr double kWallGap = 0.3;
/// The least that a surface lies above one that passes under it.
inline constexpr double kLeastClearance = kLeastHeadroom + kDeckThickness + 0.05;

/// Sides of a strand, looking from its first station to its last.
enum Side : std::uint8_t { kLeft, kRight };

enum class Mode : std::uint8_t { Street, Rail, Foot };

inline Mode mode_of(WayClass kind) {
  if (is_street(kind)) return Mode::Street;
  return kind == WayClass::Rail ? Mode::Rail : Mode::Foot;
}

/// The least half-width to which a way may be squeezed by a neighbour.
inline double least_half_width(Mode mode) { return mode == Mode::Foot ? 0.6 : 1.15; }

/// What holds a segment up. It follows from the solved heights, so it may differ from the way's `Structure`.
enum class Carrier : std::uint8_t { Ground, Bridge, Tunnel };

inline constexpr std::uint32_t kNone = UINT32_MAX;

/// A cross-section. A segment runs from each station to the next of its strand, and has the first one's index.
struct Station {
  Vec2 at{0};
  double along = 0;              ///< metres from the start of the strand
  double height = 0;             ///< of the carriageway; kerbs, paths and track beds stand `kKerbHeight` above it
  double headroom = kHeadroom;   ///< of a tunnel
  std::array<double, 2> road{};  ///< from the centre line to the foot of each kerb; 0 on rails and paths
  std::array<double, 2> edge{};  ///< from the centre line to each outer edge, past kerb and footpath
  std::uint32_t strand = kNone;  ///< `kNone` where the way was left out
  bool mapped = true;            ///< false for a station added on a straight line, to carry a height
  bool near_slope = false;       ///< shares its surface with a segment at another height

  // Of the segment that starts here:
  std::uint32_t way = 0;  ///< index into `Features::ways`
  bool reversed = false;  ///< the way runs against the strand
  Carrier carrier = Carrier::Ground;
  float inside_share = 1;  ///< the length of a car's path on the inside of a bend, against the centre line's

  [[nodiscard]] double reach() const { return std::max(edge[kLeft], edge[kRight]); }
};

/// A run of stations from one junction to the next, through any splits of its ways.
struct Strand {
  Mode mode = Mode::Street;
  std::uint32_t first = 0;  ///< stations, inclusive
  std::uint32_t last = 0;
  std::uint32_t from = 0;  ///< junctions
  std::uint32_t to = 0;
};

/// Consecutive stations of one strand, inclusive.
struct Run {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
};

/// A strand seen from a junction at one of its ends.
struct Arm {
  std::uint32_t strand = 0;
  bool outward = true;  ///< the strand starts here
};

/// Where strands of one mode end. A dead end has one arm.
struct Junction {
  Vec2 at{0};
  std::vector<Arm> arms;  ///< anticlockwise
  /// If it has traffic lights, the place of the first junction that shares them.
  std::optional<Vec2> lights;
};

/// The rounded kerb between two neighbouring arms of a junction.
struct Corner {
  Vec2 junction{0};
  Vec2 centre{0};                           ///< of the kerb's arc
  double radius = 0;                        ///< at the foot of the kerb
  std::array<Vec2, 2> feet{};               ///< the points of each arm's centre line beside the ends of the arc
  std::array<double, 2> verges{};           ///< the width of each arm's kerb and footpath
  std::array<std::uint32_t, 2> segments{};  ///< each arm's, at its foot
};

/// Streets, railways, and footbridges with their approaches.
struct Network {
  std::vector<Station> stations;
  std::vector<Strand> strands;
  std::vector<Junction> junctions;
  std::vector<Corner> corners;

  [[nodiscard]] bool starts_segment(std::uint32_t station) const {
    return stations[station].strand != kNone && station != strands[stations[station].strand].last;
  }
  [[nodiscard]] Mode mode(std::uint32_t station) const { return strands[stations[station].strand].mode; }
  [[nodiscard]] double length(std::uint32_t segment) const {
    return stations[segment + 1].along - stations[segment].along;
  }
  [[nodiscard]] Vec2 direction(std::uint32_t segment) const {
    return (stations[segment + 1].at - stations[segment].at) / length(segment);
  }
  [[nodiscard]] double grade(std::uint32_t segment) const {
    return (stations[segment + 1].height - stations[segment].height) / length(segment);
  }
  /// The point of the centre line a fraction of the way along a segment.
  [[nodiscard]] Vec3 point(std::uint32_t segment, double fraction) const {
    const Station& a = stations[segment];
    const Station& b = stations[segment + 1];
    return {a.at + (b.at - a.at) * fraction, a.height + (b.height - a.height) * fraction};
  }
  /// From the centre line to the farther outer edge.
  [[nodiscard]] double reach(std::uint32_t segment) const {
    return std::max(stations[segment].reach(), stations[segment + 1].reach());
  }
  [[nodiscard]] Box bounds(std::uint32_t segment) const {
    return Box::around(stations[segment].at, stations[segment + 1].at).grown(reach(segment));
  }
  [[nodiscard]] double lowest(std::uint32_t segment) const {
    return std::min(stations[segment].height, stations[segment + 1].height);
  }
  [[nodiscard]] double highest(std::uint32_t segment) const {
    return std::max(stations[segment].height, stations[segment + 1].height);
  }
  /// Two segments, the higher first.
  [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> by_height(std::uint32_t a, std::uint32_t b) const {
    return highest(a) > highest(b) ? std::pair{a, b} : std::pair{b, a};
  }
  /// The point of a strand's centre line at a distance along it, sought from a segment nearby. Past its ends, the
  /// line runs straight on.
  [[nodiscard]] Vec2 point_along(std::uint32_t segment, double along) const {
    const Strand& strand = strands[stations[segment].strand];
    while (segment > strand.first && along < stations[segment].along) --segment;
    while (segment + 1 < strand.last && along > stations[segment + 1].along) ++segment;
    return point(segment, (along - stations[segment].along) / length(segment));
  }
  /// An arm's station at its junction.
  [[nodiscard]] std::uint32_t end_station(Arm arm) const {
    return arm.outward ? strands[arm.strand].first : strands[arm.strand].last;
  }
  [[nodiscard]] std::uint32_t end_segment(Arm arm) const { return end_station(arm) - (arm.outward ? 0 : 1); }

  /// The direction in which an arm leaves its junction.
  [[nodiscard]] Vec2 heading(Arm arm) const { return direction(end_segment(arm)) * (arm.outward ? 1.0 : -1.0); }

  /// The junction at a station, or `kNone` in the middle of a strand.
  [[nodiscard]] std::uint32_t junction_at(std::uint32_t station) const {
    const Strand& strand = strands[stations[station].strand];
    if (station == strand.first) return strand.from;
    return station == strand.last ? strand.to : kNone;
  }

  /// Calls `visit(segment)` for each segment, in order.
  template <class Visit>
  void for_each_segment(Visit&& visit) const {
    for (const Strand& strand : strands) {
      for (std::uint32_t segment = strand.first; segment < strand.last; ++segment) visit(segment);
    }
  }

  /// The stations of a segment's strand from `reach` metres before it to as far after it.
  [[nodiscard]] Run around(std::uint32_t segment, double reach) const {
    const Strand& strand = strands[stations[segment].strand];
    Run run{segment, segment + 1};
    while (run.first > strand.first && stations[segment].along - stations[run.first].along < reach) --run.first;
    while (run.last < strand.last && stations[run.last].along - stations[segment + 1].along < reach) ++run.last;
    return run;
  }

  /// Calls `visit(other)` for each segment that shares an end with this one.
  template <class Visit>
  void for_each_adjacent(std::uint32_t segment, Visit&& visit) const {
    for (const std::uint32_t station : {segment, segment + 1}) {
      const std::uint32_t junction = junction_at(station);
      if (junction == kNone) {
        visit(station == segment ? segment - 1 : segment + 1);
        continue;
      }
      for (const Arm arm : junctions[junction].arms) {
        if (end_segment(arm) != segment) visit(end_segment(arm));
      }
    }
  }

  /// For each station, whether its segment is at most `steps` adjacent ones from one that `is_source`.
  [[nodiscard]] std::vector<bool> within_steps(int steps, const std::function<bool(std::uint32_t)>& is_source) const;
};

inline const Way& way_of(const Features& features, const Network& network, std::uint32_t segment) {
  return features.ways[network.stations[segment].way];
}

/// Where a point lies in relation to a segment.
struct Offset {
  double fraction = 0;  ///< along the segment's line: outside [0, 1] past its ends
  double distance = 0;  ///< from the segment
  double road = 0;      ///< the half-widths at the nearest point, on this side
  double edge = 0;

  /// Negative within the segment's full width.
  [[nodiscard]] double beyond_edge() const { return distance - edge; }
};

inline Offset offset_from(const Network& network, std::uint32_t segment, Vec2 p) {
  const Station& a = network.stations[segment];
  const Station& b = network.stations[segment + 1];
  const Vec2 run = b.at - a.at;
  const double fraction = glm::dot(p - a.at, run) / glm::dot(run, run);
  const double nearest = saturated(fraction);
  const Side side = cross(run, p - a.at) > 0 ? kLeft : kRight;
  return {fraction, glm::distance(p, a.at + run * nearest), a.road[side] + (b.road[side] - a.road[side]) * nearest,
          a.edge[side] + (b.edge[side] - a.edge[side]) * nearest};
}

/// Segments by the box of their full width.
BoxIndex index_segments(const Network& network);

/// For each station, the one that stands for its place: the same for all the ends that meet at a junction.
std::vector<std::uint32_t> shared_stations(const Network& network);

/// Fills each junction's arms from the strands.
void link_arms(Network& network);

/// Narrows stations until no width changes abruptly.
void taper_widths(Network& network);

}  // namespace bitumen
