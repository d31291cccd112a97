#include "pipeline/streets/easing.hpp"

#include <boost/container/small_vector.hpp>
#include <optional>

#include "pipeline/parallel/parallel.hpp"
#include "pipeline/streets/surface.hpp"

namespace bitumen {
namespace {

constexpr double kGravity = 9.81;
/// About a wheelbase.
constexpr double kStride = 3;
constexpr double kSteepest = 0.23;
constexpr double kUndrivable = 0.25;
/// The surface is meshed in flat facets, whose edges are sharper than the curve that they follow.
constexpr double kCrestSafety = 0.5;
/// The change of grade times the speed, in metres a second, at which a sudden crest nearly lifts the wheels.
constexpr double kSuddenCrest = 0.8;
constexpr double kSlowest = 10;
constexpr double kWheelInset = 0.5;
constexpr double kStraightOnCosine = 0.7;
constexpr double kShortestStride = 1;
/// Each fault is eased a little past its limit, or the last of it would never go.
constexpr double kOvershoot = 0.75;
/// Ripples near the limit can chase each other for ever, so the later rounds only go after worse crests.
constexpr int kStrictRounds = 8;
constexpr double kLaterTolerance = 1.4;
constexpr int kMostRounds = 60;
constexpr size_t kSegmentsPerBatch = 32;

using Line = std::array<Vec2, 4>;
using Track = std::array<Vec2, 3>;

/// A limit on a sum of the surface's heights at three points.
struct Gauge {
  Track points;
  Vec3 factors{0};
  double most = 0;
};

class Easer {
 public:
  Easer(const Features& features, const Contacts& contacts, Network& network)
      : features_(features),
        contacts_(contacts),
        network_(network),
        shared_(shared_stations(network)),
        leeways_(leeways_of(network, contacts, shared_)),
        queued_(network.stations.size()) {}

  void ease() {
    const auto add_suspect = [&](std::uint32_t segment, std::vector<std::uint32_t>& suspects) {
      if (network_.starts_segment(segment) && may_be_rough(segment)) suspects.push_back(segment);
    };
    for (const std::uint32_t segment : gather_in_batches<std::uint32_t>(network_.stations.size(), add_suspect))
      enqueue(segment);
    for (int round = 0; round < kMostRounds && !queue_.empty(); ++round) {
      tolerance_ = round < kStrictRounds ? 1 : kLaterTolerance;
      const std::vector<std::uint32_t> segments = std::exchange(queue_, {});
      std::vector<std::uint8_t> rough(segments.size());
      const auto test = [&](size_t i) { feel(segments[i], [&](const Gauge&) { rough[i] = 1; }); };
      for_each_in_batches(segments.size(), test, kSegmentsPerBatch);
      for (const std::uint32_t segment : segments) queued_[segment] = false;
      for (size_t i = 0; i < segments.size(); ++i) {
        if (rough[i] == 0) continue;
        feel(segments[i], [&](const Gauge& gauge) { satisfy(gauge, segments[i]); });
        enqueue_around(segments[i]);
      }
    }
  }

  [[nodiscard]] std::vector<std::uint32_t> too_steep() const {
    std::vector<std::uint32_t> steep;
    for (const std::uint32_t segment : queue_) {
      const Station& station = network_.stations[segment];
      const auto height = [&](double along) {
        return surface_height(network_, contacts_, network_.point_along(segment, station.along + along), segment);
      };
      for (double along = 0; along < network_.length(segment); along += kStride / 2) {
        if (std::abs(height(along + kStride / 2) - height(along - kStride / 2)) <= kUndrivable * kStride) continue;
        steep.push_back(segment);
        break;
      }
    }
    return steep;
  }

 private:
  [[nodiscard]] double sharpest_crest(std::uint32_t segment) const {
    const double speed = std::max(kSlowest, way_of(features_, network_, segment).speed_limit);
    return std::min(kSuddenCrest, kCrestSafety * kStride * kGravity / speed) / speed;
  }

  /// A quick test that passes the plain runs of street, whose surface is that of their stations.
  [[nodiscard]] bool may_be_rough(std::uint32_t segment) const {
    constexpr double kGentle = 0.02;
    constexpr double kStraight = 0.9;
    const double own = std::abs(network_.grade(segment));
    for (const Contact& contact : contacts_.of(segment)) {
      if (contact.relation == Relation::Level && own + std::abs(network_.grade(contact.other)) > kGentle) return true;
    }
    if (own > kGentle && network_.stations[segment].inside_share < kStraight) return true;
    const Run near = network_.around(segment, kStride);
    return own > kSteepest || network_.grade(near.first) - network_.grade(near.last - 1) > sharpest_crest(segment);
  }

  void enqueue(std::uint32_t segment) {
    if (queued_[segment] || network_.mode(segment) != Mode::Street) return;
    queued_[segment] = true;
    queue_.push_back(segment);
  }

  void enqueue_around(std::uint32_t segment) {
    const Run near = network_.around(segment, network_.reach(segment) + 2 * kStride);
    for (std::uint32_t other = near.first; other < near.last; ++other) enqueue(other);
    for (const Contact& contact : contacts_.of(segment)) {
      if (contact.relation != Relation::Level) continue;
      enqueue(contact.other);
      network_.for_each_adjacent(contact.other, [&](std::uint32_t next) { enqueue(next); });
    }
  }

  /// The centre line at the middles of four strides, running on into another arm if one is given.
  [[nodiscard]] Line line_at(std::uint32_t segment, double along, std::optional<Arm> onward) const {
    const double length = network_.stations[network_.strands[network_.stations[segment].strand].last].along;
    const double start = network_.stations[network_.strands[network_.stations[segment].strand].first].along;
    Line line;
    for (int i = 0; i < 4; ++i) {
      const double here = along + (i - 1.5) * kStride;
      const double past = along - start < length - along ? start - here : here - length;
      if (onward && past > 0) {
        const double junction = network_.stations[network_.end_station(*onward)].along;
        line[i] = network_.point_along(network_.end_segment(*onward), junction + (onward->outward ? past : -past));
      } else {
        line[i] = network_.point_along(segment, here);
      }
    }
    return line;
  }

  /// Calls `broken(gauge)` for each fault at each stride of a segment, and on through a junction at its end.
  template <class Broken>
  void feel(std::uint32_t segment, const Broken& broken) const {
    const Strand& strand = network_.strands[network_.stations[segment].strand];
    const double end = network_.stations[segment + 1].along + (segment + 1 == strand.last ? kStride / 2 : 0);
    for (double stride = std::ceil(network_.stations[segment].along / kStride); stride * kStride < end; ++stride) {
      const double along = stride * kStride;
      feel_line(segment, line_at(segment, along, {}), broken);
      const Vec2 to_ends(along - network_.stations[strand.first].along, network_.stations[strand.last].along - along);
      if (std::min(to_ends.x, to_ends.y) > kStride) continue;
      const Arm own{network_.stations[segment].strand, to_ends.x < to_ends.y};
      for (const Arm arm : network_.junctions[own.outward ? strand.from : strand.to].arms) {
        if (glm::dot(network_.heading(own), network_.heading(arm)) < -kStraightOnCosine) {
          feel_line(segment, line_at(segment, along, arm), broken);
        }
      }
    }
  }

  /// Along the tracks of the two outermost wheels, and across the road between them.
  template <class Broken>
  void feel_line(std::uint32_t segment, const Line& line, const Broken& broken) const {
    const Station& station = network_.stations[segment];
    const Vec2 offsets(station.road[kLeft] - kWheelInset, kWheelInset - station.road[kRight]);
    // The left track, the right track, and the middle twice, since an even number is quicker.
    std::array<Vec2, 8> points;
    for (int i = 0; i < 3; ++i) {
      const Vec2 run = line[i + 1] - line[i];
      const Vec2 left = left_of(run) / std::max(glm::length(run), kShortestStride);
      for (const Side side : {kLeft, kRight})
        points[3 * side + i] = (line[i] + line[i + 1]) / 2.0 + left * offsets[side];
    }
    points[6] = points[7] = (line[1] + line[2]) / 2.0;
    const std::array heights = surface_heights(network_, contacts_, points, segment);
    const auto judge_at = [&](int a, int b, int c, double crest) {
      judge({points[a], points[b], points[c]}, {heights[a], heights[b], heights[c]}, crest, broken);
    };
    const double crest = sharpest_crest(segment) * tolerance_;
    judge_at(0, 1, 2, crest);
    judge_at(3, 4, 5, crest);
    judge_at(1, 6, 4, kInfinity);
  }

  template <class Broken>
  static void judge(const Track& track, Vec3 heights, double crest, const Broken& broken) {
    const double before = std::max(glm::distance(track[0], track[1]), kShortestStride);
    const double after = std::max(glm::distance(track[1], track[2]), kShortestStride);
    const Vec3 grade_in = Vec3(-1, 1, 0) / before;
    const Vec3 grade_out = Vec3(0, -1, 1) / after;
    for (const Gauge& gauge :
         {Gauge{track, grade_out, kSteepest}, Gauge{track, -grade_out, kSteepest}, Gauge{track, grade_in, kSteepest},
          Gauge{track, -grade_in, kSteepest}, Gauge{track, grade_in - grade_out, crest}}) {
      if (glm::dot(gauge.factors, heights) > gauge.most) return broken(gauge);
    }
  }

  /// The surface is linear in the stations' heights, so the least move that meets a gauge is along its factors.
  void satisfy(const Gauge& gauge, std::uint32_t segment) {
    boost::container::small_vector<std::pair<std::uint32_t, double>, 64> terms;
    const auto add = [&](std::uint32_t station, double factor) {
      const auto term =
          std::find_if(terms.begin(), terms.end(), [&](const auto& t) { return t.first == shared_[station]; });
      (term == terms.end() ? terms.emplace_back(shared_[station], 0) : *term).second += factor;
    };
    std::vector<std::pair<std::uint32_t, StreetPlane::Say>> says;
    for (int i = 0; i < 3; ++i) {
      const Vec2 p = gauge.points[i];
      says.clear();
      double total = 0;
      for_each_plane(network_, contacts_, segment, [&](std::uint32_t other) {
        const StreetPlane::Say say = StreetPlane(network_, other).say_at(p.x, p.y);
        if (say.weight > 0) says.emplace_back(other, say);
        total += say.weight;
      });
      if (says.empty()) {
        total = 1;
        says.emplace_back(segment, StreetPlane::Say{saturated(offset_from(network_, segment, p).fraction), total});
      }
      for (const auto& [other, say] : says) {
        add(other, gauge.factors[i] * say.weight / total * (1 - say.fraction));
        add(other + 1, gauge.factors[i] * say.weight / total * say.fraction);
      }
    }
    constexpr double kDamping = 1e-3;
    double excess = -gauge.most * kOvershoot;
    double norm = kDamping;
    for (const auto& [station, factor] : terms) {
      const double height = network_.stations[station].height;
      excess += factor * height;
      if (factor > 0 ? height > leeways_[station].low : height < leeways_[station].high) norm += factor * factor;
    }
    if (excess <= 0) return;
    for (const auto& [station, factor] : terms) move(station, -factor * excess / norm);
  }

  void move(std::uint32_t station, double rise) {
    double& height = network_.stations[station].height;
    height = std::clamp(height + rise, leeways_[station].low, leeways_[station].high);
    const std::uint32_t junction = network_.junction_at(station);
    if (junction == kNone) return;
    for (const Arm arm : network_.junctions[junction].arms)
      network_.stations[network_.end_station(arm)].height = height;
  }

  const Features& features_;
  const Contacts& contacts_;
  Network& network_;
  std::vector<std::uint32_t> shared_;
  std::vector<Leeway> leeways_;
  double tolerance_ = 1;
  std::vector<bool> queued_;
  std::vector<std::uint32_t> queue_;
};

}  // namespace

std::vector<std::uint32_t> ease_surface(const Features& features, const Contacts& contacts, Network& network) {
  Easer easer(features, contacts, network);
  easer.ease();
  return easer.too_steep();
}

}  // namespace bitumen
