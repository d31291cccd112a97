#include "pipeline/streets/conflicts.hpp"

#include <fmt/core.h>

namespace bitumen {
namespace {

// The difference in height that one surface can take up between two centre lines.
constexpr double kLevelSlack = 0.12;
constexpr double kLevelCrossfall = 0.035;
constexpr double kLevelGrade = 0.11;
// The same where no wall fits, so that the only other choice is to leave a way out.
constexpr double kForcedSlack = 0.5;
constexpr double kForcedCrossfall = 0.2;
constexpr double kStairsGrade = 0.7;
constexpr double kSteepestStreet = 0.235;
/// Easing can flatten a tight bend, but only so far.
constexpr float kLeastRunShare = 0.6F;

/// One of two neighbours, as the other sees it.
struct Flank {
  std::uint32_t segment = 0;
  std::array<bool, 2> sides{};
  double least = 0;
  double road = 0;
  double edge = 0;
};

Flank flank_of(const Network& network, std::uint32_t segment, double fraction, Vec2 toward) {
  Flank flank{.segment = segment, .least = least_half_width(network.mode(segment))};
  const double leftward = cross(network.direction(segment), toward);
  const bool at_end =
      (fraction == 0 || fraction == 1) && network.junction_at(segment + (fraction == 0 ? 0 : 1)) != kNone;
  const bool head_on = at_end && std::abs(leftward) < 0.95 * glm::length(toward);
  flank.sides = {head_on || leftward > 0, head_on || leftward <= 0};
  flank.road = flank.least;
  for (const Side side : {kLeft, kRight}) {
    if (!flank.sides[side]) continue;
    for (const std::uint32_t station : {segment, segment + 1}) {
      flank.road = std::max(flank.road, network.stations[station].road[side]);
      flank.edge = std::max(flank.edge, network.stations[station].edge[side]);
    }
  }
  return flank;
}

void narrow(const Flank& flank, double edge, Network& network) {
  for (const Side side : {kLeft, kRight}) {
    if (!flank.sides[side]) continue;
    for (const std::uint32_t i : {flank.segment, flank.segment + 1}) {
      Station& station = network.stations[i];
      station.edge[side] = std::min(station.edge[side], edge);
      station.road[side] = std::min(station.road[side], std::max(flank.least, station.edge[side] - kKerbWidth));
    }
  }
}

/// Takes the footpaths first, then the lanes, in proportion to what each has.
void make_room(std::uint32_t segment, const Contact& contact, Network& network) {
  const Vec2 across =
      network.point(contact.other, contact.other_fraction) - network.point(segment, contact.own_fraction);
  const Flank a = flank_of(network, segment, contact.own_fraction, across);
  const Flank b = flank_of(network, contact.other, contact.other_fraction, -across);
  const double room = contact.distance - kWallGap;
  const Vec2 full(a.edge, b.edge);
  if (full.x + full.y <= room) return;
  const Vec2 kerbed = glm::min(full, Vec2(a.road, b.road) + kKerbWidth);
  const bool kerbs_fit = kerbed.x + kerbed.y <= room;
  const Vec2 least = kerbs_fit ? kerbed : Vec2(a.least, b.least);
  const Vec2 extra = (kerbs_fit ? full : kerbed) - least;
  const Vec2 edges = least + extra * ((room - least.x - least.y) / (extra.x + extra.y));
  narrow(a, edges.x, network);
  narrow(b, edges.y, network);
}

class Resolver {
 public:
  Resolver(const Features& features, Network& network, Contacts& contacts, Omissions& omissions)
      : features_(features), network_(network), contacts_(contacts), omissions_(omissions) {}

  void resolve() {
    network_.for_each_segment([&](std::uint32_t segment) {
      const double rise = network_.highest(segment) - network_.lowest(segment);
      const bool minor = is_street(way(segment).kind) && !is_public(way(segment).kind);
      const double run = network_.length(segment) * std::max(kLeastRunShare, network_.stations[segment].inside_share);
      if (minor && rise > kSteepestStreet * run + kLevelSlack) omissions_.add(segment, "too steep");
    });
    contacts_.for_each_pair([&](std::uint32_t segment, const Contact& contact) {
      contacts_.relate(segment, contact, relation_of(segment, contact));
    });
    omissions_.apply();
    contacts_.for_each_pair([&](std::uint32_t segment, const Contact& contact) {
      if (contact.relation == Relation::Beside) make_room(segment, contact, network_);
    });
    taper_widths(network_);
  }

 private:
  [[nodiscard]] const Way& way(std::uint32_t segment) const { return way_of(features_, network_, segment); }

  [[nodiscard]] bool can_stack(std::uint32_t upper, std::uint32_t lower) const {
    return network_.stations[upper].carrier == Carrier::Bridge || network_.stations[lower].carrier == Carrier::Tunnel;
  }

  Relation relation_of(std::uint32_t segment, const Contact& contact) {
    const std::uint32_t other = contact.other;
    const auto [upper, lower] = network_.by_height(segment, other);
    const double gap = network_.lowest(upper) - network_.highest(lower);
    const Relation stacked = upper == segment ? Relation::Over : Relation::Under;
    if (gap >= kLeastClearance && can_stack(upper, lower)) return stacked;

    // How far apart the two planes are, midway between the segments.
    const Vec2 middle =
        (network_.point(segment, contact.own_fraction) + network_.point(other, contact.other_fraction)) / 2.0;
    const auto plane = [&](std::uint32_t of) {
      return network_.point(of, offset_from(network_, of, middle).fraction).z;
    };
    const double rise = gap < kLeastClearance ? std::abs(plane(segment) - plane(other)) : gap;
    const bool paths = network_.mode(segment) == Mode::Foot && network_.mode(other) == Mode::Foot;
    const double angle = std::abs(cross(network_.direction(segment), network_.direction(other)));
    const double slope = (paths ? kStairsGrade / 2 : kLevelGrade * angle) * contact.distance;
    if (rise <= kLevelSlack + kLevelCrossfall * contact.distance + slope) return Relation::Level;
    if (overlap_of(network_, segment, contact) != Overlap::Core) return Relation::Beside;
    if (rise <= kForcedSlack + kForcedCrossfall * contact.distance + slope) return Relation::Level;
    if (!omissions_.has(segment) && !omissions_.has(other)) give_way(segment, other);
    return rise > kLeastClearance / 2 && can_stack(upper, lower) ? stacked : Relation::Level;
  }

  void give_way(std::uint32_t a, std::uint32_t b) {
    const auto order = [&](std::uint32_t segment) {
      return std::pair{way(segment).kind, network_.stations[segment].carrier};
    };
    const auto [greater, lesser] = order(a) <= order(b) ? std::pair{a, b} : std::pair{b, a};
    omissions_.add(lesser, fmt::format("can neither meet nor clear way {}", way(greater).id));
  }

  const Features& features_;
  Network& network_;
  Contacts& contacts_;
  Omissions& omissions_;
};

}  // namespace

void resolve_conflicts(const Features& features, Network& network, Contacts& contacts, Omissions& omissions) {
  Resolver(features, network, contacts, omissions).resolve();
}

}  // namespace bitumen
