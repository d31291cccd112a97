#include "pipeline/ground/approaches.hpp"

namespace bitumen {
namespace {

/// From the cross street's kerb line. At lights it leaves room for a crossing.
constexpr double kSetbackAtLights = 7;
constexpr double kSetback = 2.5;
constexpr double kStopLineWidth = 0.4;
constexpr double kArrowSetback = 7;
constexpr double kArrowLength = 4;
constexpr double kShaftWidth = 0.18;
constexpr Vec2 kHead{1.1, 0.4};  ///< length and half-width
constexpr double kShortestApproach = 25;
/// Of the angle between an approach and a way out: above this, the way out is a turn.
constexpr double kTurnSine = 0.6;

/// The ways in which a car may leave a junction.
struct Choices {
  std::array<bool, 2> turns{};
  bool ahead = false;
  double cross_width = 0;
  WayClass greatest_cross = WayClass::Steps;
};

class ApproachPainter {
 public:
  ApproachPainter(const Site& site, Arm arm, Drape& drape)
      : site_(site), network_(site.network()), arm_(arm), drape_(drape) {}

  void mark() {
    const Strand& strand = network_.strands[arm_.strand];
    const double length = network_.stations[strand.last].along - network_.stations[strand.first].along;
    const Junction& junction = network_.junctions[arm_.outward ? strand.from : strand.to];
    const int lanes = lanes_of(arm_, false);
    if (!is_public(way(arm_).kind) || way(arm_).roundabout || lanes == 0 || length < kShortestApproach) return;
    const Choices choices = choices_at(junction);
    const bool lights = junction.lights.has_value();
    if (!is_public(choices.greatest_cross) || (!lights && choices.greatest_cross >= way(arm_).kind)) return;

    const double setback = choices.cross_width + (lights ? kSetbackAtLights : kSetback);
    const Station& station = network_.stations[network_.end_station(arm_)];
    const double left = station.road[arm_.outward ? kRight : kLeft];
    const double width = station.road[kLeft] + station.road[kRight];
    const double lane = width / (lanes + lanes_of(arm_, true));
    const double leftmost = site_.features().traffic_side == TrafficSide::Left ? left : left - width + lane * lanes;
    drape_.strip(Material::Paint, place(setback, leftmost), place(setback, leftmost - lane * lanes), kStopLineWidth);
    for (int i = 0; i < lanes && lanes > 1 && length > 2 * (setback + kArrowSetback); ++i) {
      const std::array turns{choices.turns[kLeft] && i == 0, choices.turns[kRight] && i == lanes - 1};
      add_arrow(setback + kArrowSetback, leftmost - lane * (i + 0.5), turns, choices.ahead);
    }
  }

 private:
  [[nodiscard]] const Way& way(Arm arm) const { return site_.way(network_.end_segment(arm)); }

  [[nodiscard]] int lanes_of(Arm arm, bool leaving) const {
    const bool way_leaves = arm.outward != network_.stations[network_.end_segment(arm)].reversed;
    return way_leaves == leaving ? way(arm).lanes_forward : way(arm).lanes_backward;
  }

  [[nodiscard]] Choices choices_at(const Junction& junction) const {
    Choices choices;
    const Vec2 travel = -network_.heading(arm_);
    for (const Arm other : junction.arms) {
      if (!is_public(way(other).kind)) continue;
      const double sine = cross(travel, network_.heading(other));
      const bool open = lanes_of(other, true) > 0;
      if (std::abs(sine) < kTurnSine) {
        choices.ahead |= open && glm::dot(travel, network_.heading(other)) > 0;
        continue;
      }
      choices.turns[sine > 0 ? kLeft : kRight] |= open;
      choices.cross_width = std::max(choices.cross_width, network_.stations[network_.end_station(other)].road[kLeft]);
      choices.greatest_cross = std::min(choices.greatest_cross, way(other).kind);
    }
    return choices;
  }

  /// A point `back` metres before the junction and `left` of the centre line, as an arriving driver sees it.
  [[nodiscard]] Vec2 place(double back, double left) const {
    const double start = network_.stations[network_.end_station(arm_)].along;
    const auto at = [&](double metres) {
      return network_.point_along(network_.end_segment(arm_), start + (arm_.outward ? metres : -metres));
    };
    const Vec2 travel = at(back - 0.5) - at(back + 0.5);
    return at(back) + left_of(travel) * left;
  }

  void add_pointer(Vec2 tail, Vec2 neck) {
    if (tail == neck) return;
    const Vec2 ahead = glm::normalize(neck - tail);
    drape_.strip(Material::Paint, tail, neck, kShaftWidth);
    drape_.patch(Material::Paint,
                 std::array{neck - left_of(ahead) * kHead.y, neck + ahead * kHead.x, neck + left_of(ahead) * kHead.y});
  }

  void add_arrow(double back, double left, std::array<bool, 2> turns, bool ahead) {
    const Vec2 tail = place(back + kArrowLength, left);
    const Vec2 fork = place(back + kArrowLength / 2, left);
    if (ahead) add_pointer(tail, place(back, left));
    if (!ahead && (turns[kLeft] || turns[kRight])) drape_.strip(Material::Paint, tail, fork, kShaftWidth);
    for (const Side side : {kLeft, kRight}) {
      if (turns[side])
        add_pointer(fork, place(back + kArrowLength / 2 - kHead.y, left + (side == kLeft ? kHead.x : -kHead.x) / 2));
    }
  }

  const Site& site_;
  const Network& network_;
  Arm arm_;
  Drape& drape_;
};

}  // namespace

void mark_approaches(const Site& site, const Sheet& sheet, Drape& drape) {
  const Network& network = site.network();
  // The marks lie some way back from a junction, which may itself be in another tile.
  constexpr double kFarthestMark = 30;
  std::vector<std::pair<std::uint32_t, bool>> arms;
  for (const std::uint32_t segment : sheet.segments) {
    const Station& station = network.stations[segment];
    const Strand& strand = network.strands[station.strand];
    if (strand.mode != Mode::Street) continue;
    if (station.along - network.stations[strand.first].along < kFarthestMark) arms.emplace_back(station.strand, true);
    if (network.stations[strand.last].along - station.along < kFarthestMark) arms.emplace_back(station.strand, false);
  }
  std::sort(arms.begin(), arms.end());
  arms.erase(std::unique(arms.begin(), arms.end()), arms.end());
  for (const auto& [strand, outward] : arms) ApproachPainter(site, {strand, outward}, drape).mark();
}

}  // namespace bitumen
