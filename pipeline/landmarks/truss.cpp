#include <fmt/core.h>

#include "pipeline/dressing/shapes.hpp"
#include "pipeline/landmarks/kinds.hpp"

namespace bitumen {
namespace {

constexpr double kPanelLength = 12;
constexpr int kFewestPanels = 6;
constexpr double kShortestTruss = 30;
constexpr double kLongestDryTruss = 450;
/// Each anchor arm, as a share of the whole.
constexpr double kArmShare = 0.19;
/// The towers above the deck, as a share of the whole length.
constexpr double kTowerShare = 0.125;
constexpr double kLowestTop = 7;
constexpr double kLowestTower = 14;
/// The other carriageway, or a footway, is taken in if it is this near across and in height.
constexpr double kWidestGap = 22;
constexpr double kSameDeck = 3;
constexpr double kParallelCosine = 0.99;
constexpr double kChord = 0.9;
constexpr double kWeb = 0.5;
constexpr double kBrace = 0.32;
constexpr double kPier = 2.4;
constexpr double kPierFooting = 3;

/// A stretch of one strand.
struct Span {
  std::uint32_t segment = kNone;  ///< its first
  double from = 0;
  double to = 0;
  double wet_from = kInfinity;
  double wet_to = -kInfinity;

  [[nodiscard]] std::pair<double, double> merit() const { return {std::max(0.0, wet_to - wet_from), to - from}; }
};

Span best_span(const Site& site, const Ways& ways) {
  const Network& network = site.network();
  Span best;
  Span span;
  std::uint32_t next = kNone;
  network.for_each_segment([&](std::uint32_t segment) {
    const Station& station = network.stations[segment];
    if (station.carrier != Carrier::Bridge || std::ranges::count(ways, &site.features().ways[station.way]) == 0) return;
    if (std::exchange(next, segment + 1) != segment) span = {segment, station.along};
    span.to = network.stations[next].along;
    if (site.landform().water_at(network.point(segment, 0.5))) {
      span.wet_from = std::min(span.wet_from, station.along);
      span.wet_to = span.to;
    }
    if (span.merit() > best.merit()) best = span;
  });
  const bool wet = best.merit().first >= kShortestTruss;
  const double middle = wet ? (best.wet_from + best.wet_to) / 2 : (best.from + best.to) / 2;
  const double half = (wet ? best.merit().first / (1 - 2 * kArmShare) : kLongestDryTruss) / 2;
  return {best.segment, std::max(best.from, middle - half), std::min(best.to, middle + half)};
}

/// A cross-section of the bridge at a panel point.
struct Frame {
  Vec3 centre{0};
  Vec2 left{0};
};

std::vector<Frame> frames_of(const Network& network, const Span& span) {
  const int panels =
      std::max(kFewestPanels, 2 * static_cast<int>(std::lround((span.to - span.from) / kPanelLength / 2)));
  std::vector<Frame> frames;
  std::uint32_t segment = span.segment;
  for (int i = 0; i <= panels; ++i) {
    const double along = std::min(span.to, std::lerp(span.from, span.to, static_cast<double>(i) / panels));
    while (network.stations[segment + 1].along < along) ++segment;
    frames.push_back({network.point(segment, (along - network.stations[segment].along) / network.length(segment)),
                      left_of(network.direction(segment))});
  }
  return frames;
}

/// How far to the left the trusses stand: outside every deck that runs beside this one.
std::array<double, 2> flanks_of(const Site& site, std::span<const Frame> frames) {
  const Network& network = site.network();
  std::array<double, 2> flanks{0, 0};
  for (const Frame& frame : frames) {
    site.keep_clear().segments().for_each(
        Box{frame.centre, frame.centre}.grown(kWidestGap), [&](std::uint32_t segment) {
          const double fraction = offset_from(network, segment, frame.centre).fraction;
          const Vec3 beside = network.point(segment, fraction) - frame.centre;
          const double across = glm::dot(Vec2(beside), frame.left);
          const bool parallel = std::abs(cross(network.direction(segment), frame.left)) > kParallelCosine;
          if (network.stations[segment].carrier != Carrier::Bridge || !parallel || std::abs(fraction - 0.5) > 0.6)
            return;
          if (std::abs(beside.z) > kSameDeck || std::abs(across) > kWidestGap) return;
          const double reach = network.reach(segment) + kChord;
          flanks = {std::min(flanks[0], across - reach), std::max(flanks[1], across + reach)};
        });
  }
  return flanks;
}

class Truss {
 public:
  Truss(const Room& room, const Span& span, std::optional<double> height)
      : room_(room),
        frames_(frames_of(room.site().network(), span)),
        flanks_(flanks_of(room.site(), frames_)),
        last_(static_cast<int>(frames_.size()) - 1),
        tower_(std::max(2, static_cast<int>(std::lround(kArmShare * last_)))),
        height_(height.value_or(std::max(kLowestTower, kTowerShare * (span.to - span.from)))) {}

  void build(Monuments& made) {
    for (int i = 0; i <= last_; ++i) {
      for (const int side : {0, 1}) add_panel(i, side);
      add_bracing(i);
      made.fixtures.push_back({.at = (foot(i, 0) + foot(i, 1)) / 2.0, .room = (flanks_[1] - flanks_[0]) / 2 + kPier});
    }
    made.chunks.push_back(mesh_.finish(fmt::format("truss_{}", made.chunks.size()), Collision::Solid));
  }

 private:
  /// The top chord hangs from each tower in a curve, to the ends and to a level span in the middle.
  [[nodiscard]] double rise(int i) const {
    const int from_end = std::min(i, last_ - i);
    if (from_end == 0) return 0;
    const bool arm = from_end < tower_;
    const double share = arm ? (from_end - 1.0) / (tower_ - 1)
                             : std::max(0.0, 1 - (from_end - tower_) / std::max(1.0, 0.75 * (last_ / 2.0 - tower_)));
    return std::lerp(std::max(kLowestTop, height_ * (arm ? 0.3 : 0.42)), height_, share * (0.4 + 0.6 * share));
  }
  [[nodiscard]] Vec3 foot(int i, int side) const {
    return frames_[i].centre + Vec3(frames_[i].left * flanks_.at(side), -kDeckThickness);
  }
  [[nodiscard]] Vec3 top(int i, int side) const { return foot(i, side) + kUpward * rise(i); }

  void member(Vec3 from, Vec3 to, double thickness, Material material = Material::Girder) {
    if (glm::distance(from, to) > thickness && !room_.crosses_lane(from, to, 0.7 * thickness))
      add_bar(mesh_, material, from, to, thickness);
  }

  void add_panel(int i, int side) {
    const bool tower = std::min(i, last_ - i) == tower_;
    member(foot(i, side), top(i, side) + kUpward * (tower ? kChord : 0), tower ? 1.3 * kChord : kWeb);
    if (tower) {
      const Vec3 head = foot(i, side);
      member({Vec2(head), room_.site().landform().ground(head) - 2 * kPierFooting}, head, kPier, Material::Concrete);
    }
    if (i == last_) return;
    member(foot(i, side), foot(i + 1, side), kChord);
    member(top(i, side), top(i + 1, side), kChord);
    if (i == 0 || i + 1 == last_) return;
    member(foot(i, side), top(i + 1, side), kBrace * 1.2);
    member(top(i, side), foot(i + 1, side), kBrace * 1.1);
  }

  /// Across the bridge: a beam under the deck, and crosses between the top chords.
  void add_bracing(int i) {
    member(foot(i, 0) - kUpward * kWeb / 2.0, foot(i, 1) - kUpward * kWeb / 2.0, kWeb);
    if (rise(i) == 0) return;
    member(top(i, 0), top(i, 1), kWeb);
    const Vec3 down = kUpward * std::min(rise(i) - kLowestTop, rise(i) / 3);
    if (down.z > kPier) member(top(i, 0) - down, top(i, 1) - down, kBrace);
    for (const int side : {0, 1}) {
      const double thickness = kBrace * (1 - 0.1 * side);
      if (down.z > kPier) member(top(i, side), top(i, 1 - side) - down, thickness);
      if (rise(i + 1) > 0) member(top(i, side), top(i + 1, 1 - side), thickness);
    }
  }

  const Room& room_;
  std::vector<Frame> frames_;
  std::array<double, 2> flanks_;
  int last_;
  int tower_;  ///< panels from each end
  double height_;
  MeshBuilder mesh_;
};

}  // namespace

bool add_truss(const Room& room, const Landmark& landmark, const Ways& ways, Monuments& made) {
  const Span span = best_span(room.site(), ways);
  if (span.to - span.from < kShortestTruss) return false;
  Truss(room, span, landmark.height).build(made);
  return true;
}

}  // namespace bitumen
