#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "pipeline/osm/features.hpp"

namespace bitumen {

inline constexpr double kKerbHeight = 0.14;
/// The kerb is a chamfer this wide, so that a fast car rides up it without a jolt that counts as a crash.
inline constexpr double kKerbWidth = 0.3;
inline constexpr double kHeadroom = 4.5;
inline constexpr double kLeastHeadroom = 3.5;
inline constexpr double kDeckThickness = 0.6;

/// Sides of a strand, looking from its first station to its last.
enum Side : std::uint8_t { kLeft, kRight };

enum class Mode : std::uint8_t { Street, Rail, Foot };

/// What holds a segment up. It follows from the solved heights, so it may differ from the way's `Structure`.
enum class Carrier : std::uint8_t { Ground, Bridge, Tunnel };

inline constexpr std::uint32_t kNone = UINT32_MAX;

/// A cross-section. A segment runs from each station to the next of its strand, and has the first one's index.
struct Station {
  Vec2 at{0};
  double height = 0;             ///< of the carriageway; kerbs, paths and track beds stand `kKerbHeight` above it
  double headroom = kHeadroom;   ///< of a tunnel
  std::array<double, 2> road{};  ///< from the centre line to the foot of each kerb; 0 on rails and paths
  std::array<double, 2> edge{};  ///< from the centre line to each outer edge, past kerb and footpath
  std::uint32_t strand = kNone;  ///< `kNone` where the way was left out
  bool mapped = true;            ///< false for a station added on a straight line, to carry a height

  // Of the segment that starts here:
  std::uint32_t way = 0;  ///< index into `Features::ways`
  bool reversed = false;  ///< the way runs against the strand
  Carrier carrier = Carrier::Ground;
};

/// A run of stations from one junction to the next, through any splits of its ways.
struct Strand {
  Mode mode = Mode::Street;
  std::uint32_t first = 0;  ///< stations, inclusive
  std::uint32_t last = 0;
  std::uint32_t from = 0;  ///< junctions
  std::uint32_t to = 0;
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
};

/// Streets, railways, and footbridges with their approaches.
struct Network {
  std::vector<Station> stations;
  std::vector<Strand> strands;
  std::vector<Junction> junctions;

  [[nodiscard]] bool starts_segment(std::uint32_t station) const {
    return stations[station].strand != kNone && station != strands[stations[station].strand].last;
  }
  [[nodiscard]] Mode mode(std::uint32_t station) const { return strands[stations[station].strand].mode; }
  [[nodiscard]] double length(std::uint32_t segment) const {
    return glm::distance(stations[segment].at, stations[segment + 1].at);
  }
  [[nodiscard]] Vec2 direction(std::uint32_t segment) const {
    return glm::normalize(stations[segment + 1].at - stations[segment].at);
  }
  /// The point of the centre line a fraction of the way along a segment.
  [[nodiscard]] Vec3 point(std::uint32_t segment, double fraction) const {
    const Station& a = stations[segment];
    const Station& b = stations[segment + 1];
    return {a.at + (b.at - a.at) * fraction, a.height + (b.height - a.height) * fraction};
  }
};

}  // namespace bitumen
