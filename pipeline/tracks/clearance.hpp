#pragma once

#include <optional>
#include <span>

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/tracks/design.hpp"
#include "runtime/ride/line.hpp"

namespace bitumen::tracks {

inline constexpr double kDeckDepth = 0.9;
/// How far the station reaches past each rail, and above the bed.
inline constexpr double kStationReach = 6;
inline constexpr double kStationHeight = 10;

/// The space that a track needs: its deck, the headroom over it, the arcs of its jumps and its station.
class Envelope {
 public:
  /// `flights` is from `flight_heights`.
  Envelope(const Line& line, std::span<const std::optional<double>> flights);

  /// Throws `DataError` for the place where the track comes nearest to the ground or to itself, if that is too near.
  void check(const Design& design) const;

  /// Whether a column can stand from the ground to `top`. The track about `metres`, which it holds up, does not count.
  [[nodiscard]] bool admits(Vec2 foot, double radius, double top, std::optional<double> metres = {}) const;
  [[nodiscard]] const Box& box() const { return box_; }

 private:
  /// An upright cylinder round one metre of the line.
  struct Slice {
    double metres = 0;
    size_t piece = 0;
    Vec2 centre{0};
    double radius = 0;
    double floor = 0;  ///< the lower edge of the bed
    double low = 0;
    double high = 0;
  };

  /// Whether two places are so close along the line that even the tightest corner leaves them within `reach`.
  [[nodiscard]] bool adjoin(double metres, double other, double reach) const;

  double length_;
  std::vector<Slice> slices_;
  BoxIndex index_;
  Box box_;
};

}  // namespace bitumen::tracks
