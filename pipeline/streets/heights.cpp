#include "pipeline/streets/heights.hpp"

#include "pipeline/streets/intents.hpp"
#include "pipeline/streets/settle.hpp"

namespace bitumen {
namespace {

// A price is for one metre of height, and 1 is the price of moving one metre's length of a public street.

struct GradeLimit {
  double grade = 0;
  double price = 0;
};

/// What a kind of way puts up with. A contact goes by the lesser of its two ways, so that a driveway or a footpath
/// gives way before it can bend a street out of shape.
struct Terms {
  double weight = 0;
  std::array<GradeLimit, 3> grades;
  double full_headroom = 0;
  double core_contact = 0;
};

constexpr Terms kStreetTerms{1, {{{0.08, 1200}, {0.12, 5000}, {0.2, 300'000}}}, 500, 20'000};
constexpr Terms kRailTerms{0.7, {{{0.035, 400}, {0.07, 1500}, {0.2, 30'000}}}, 200, 1000};
constexpr Terms kMinorTerms{0.3, {{{0.1, 100}, {0.15, 300}, {0.2, 4000}}}, 40, 300};
constexpr Terms kPathTerms{0.08, {{{0.1, 12}, {0.25, 30}, {0.7, 400}}}, 40, 50};
constexpr Terms kStepsTerms{0.08, {{{0.5, 12}, {0.6, 30}, {0.7, 400}}}, 40, 50};

/// A way follows a hillside up to this share of its steepest grade at no cost.
constexpr double kNaturalShare = 0.8;
constexpr double kGradeStep = 0.03;

// Each includes some height that rounding the crests and sags takes back.
constexpr double kFullClearance = kHeadroom + kDeckThickness + 0.5;
constexpr double kTightClearance = kLeastClearance + 0.2;

constexpr double kCrossfall = 0.02;
constexpr double kJoinSlack = 0.02;
/// Per unit of weight. They are low because narrowing the two ways also parts them.
constexpr double kLaneContactPrice = 40;
constexpr double kVergeContactPrice = 5;

/// Per metre of length: a bridge or tunnel is free to move, but not through the surface.
constexpr double kSpanPrice = 0.1;
constexpr double kSurfacingPrice = 6;
constexpr double kNearSurface = 1.5;
/// Keeps a viaduct up between the streets that it crosses.
constexpr double kLevelDeckPrice = 40;
/// Keeps a way on the surface where another passes over or under it. It is paid for each contact.
constexpr double kHoldPrice = 20;
/// Keeps a junction from sinking toward a portal.
constexpr double kJunctionPrice = 600;

const Terms& terms_of(WayClass kind) {
  if (is_public(kind) || kind == WayClass::Raceway) return kStreetTerms;
  if (is_street(kind)) return kMinorTerms;
  if (kind == WayClass::Rail) return kRailTerms;
  return kind == WayClass::Steps ? kStepsTerms : kPathTerms;
}

class HeightProblem {
 public:
  HeightProblem(const Features& features, std::span<const Profile> profiles, const Network& network, size_t contacts)
      : features_(features),
        profiles_(profiles),
        network_(network),
        shared_(shared_stations(network)),
        pulls_(profiles.size()) {
    bands_.reserve(kStreetTerms.grades.size() * profiles.size() + contacts);
  }

  void add_segment(std::uint32_t segment) {
    const Terms& terms = terms_of(way(segment).kind);
    const double length = network_.length(segment);
    const double slope = std::abs(profiles_[segment + 1].natural - profiles_[segment].natural) / length;
    double least = std::min(slope + kGradeStep / 3, kNaturalShare * terms.grades.back().grade);
    const double steepest = terms.grades.back().grade * network_.stations[segment].inside_share;
    for (const GradeLimit& limit : terms.grades) {
      const double rise = std::min(std::max(limit.grade, least), steepest) * length;
      add_band(segment, segment + 1, -rise, rise, limit.price);
      least += kGradeStep;
    }
    if (way(segment).structure == Structure::Bridge) {
      const double rise = profiles_[segment + 1].target - profiles_[segment].target;
      add_band(segment, segment + 1, rise, rise, kLevelDeckPrice * terms.weight);
    }
    for (const std::uint32_t station : {segment, segment + 1}) add_pull(station, terms.weight * length / 2);
  }

  void add_junction(const Junction& junction) {
    const std::uint32_t station = network_.end_station(junction.arms[0]);
    if (profiles_[station].structure != Structure::Surface) return;
    const auto streets = std::count_if(junction.arms.begin(), junction.arms.end(), [&](Arm arm) {
      const Way& on = way(network_.end_segment(arm));
      return is_public(on.kind) && rank_of(on) == 0;
    });
    Pull& pull = pulls_[shared_[station]];
    if (streets >= 2) pull.down += kJunctionPrice;
    // The far end of a footbridge's stairs is where a path on the ground goes on.
    if (junction.arms.size() == 1 && network_.mode(station) == Mode::Foot) {
      if (way(network_.end_segment(junction.arms[0])).layer <= 0) pull.up += kPathTerms.grades[1].price;
    }
  }

  void add_contact(std::uint32_t segment, const Contact& contact) {
    if (contact.relation == Relation::Beside) return;
    const Overlap overlap = overlap_of(network_, segment, contact);
    if (overlap == Overlap::None) return;
    const Terms& terms = terms_of(std::max(way(segment).kind, way(contact.other).kind));
    double price = terms.weight * (overlap == Overlap::Lanes ? kLaneContactPrice : kVergeContactPrice);
    if (overlap == Overlap::Core) price = terms.core_contact;
    if (contact.relation == Relation::Level) {
      add_join(segment, contact.other, price);
      add_join(contact.other, segment, price);
    } else if (contact.relation == Relation::Over) {
      add_clearance(segment, contact.other, price, std::min(price, terms.full_headroom));
    } else {
      add_clearance(contact.other, segment, price, std::min(price, terms.full_headroom));
    }
  }

  std::vector<double> solve() {
    std::vector<double> heights = settle(pulls_, bands_);
    std::vector<double> result(heights.size());
    for (size_t i = 0; i < result.size(); ++i) result[i] = profiles_[i].target + heights[shared_[i]];
    return result;
  }

 private:
  [[nodiscard]] const Way& way(std::uint32_t segment) const { return way_of(features_, network_, segment); }

  /// Bounds the height of `to` above `from`.
  void add_band(std::uint32_t from, std::uint32_t to, double low, double high, double price) {
    if (shared_[from] == shared_[to]) return;
    const double rise = profiles_[to].target - profiles_[from].target;
    bands_.push_back({shared_[from], shared_[to], static_cast<float>(low - rise), static_cast<float>(high - rise),
                      static_cast<float>(price)});
  }

  void add_pull(std::uint32_t station, double weight) {
    const Profile& profile = profiles_[station];
    double up = 1;
    double down = 1;
    if (profile.structure == Structure::Bridge) {
      up = kSpanPrice;
      down = profile.target < profile.ground + kNearSurface ? kSurfacingPrice : kSpanPrice;
    } else if (profile.structure == Structure::Tunnel) {
      up = profile.target > profile.surface - kTunnelDepth - kNearSurface ? kSurfacingPrice : kSpanPrice;
      down = kSpanPrice;
    }
    pulls_[shared_[station]].up += static_cast<float>(up * weight);
    pulls_[shared_[station]].down += static_cast<float>(down * weight);
  }

  /// Ties each station of `segment` that lies abreast of `other` to the nearer station there.
  void add_join(std::uint32_t segment, std::uint32_t other, double price) {
    const bool last = !network_.starts_segment(segment + 1);
    for (std::uint32_t station = segment; station <= segment + (last ? 1 : 0); ++station) {
      const Offset offset = offset_from(network_, other, network_.stations[station].at);
      if (offset.fraction < 0 || offset.fraction > 1) continue;
      const std::uint32_t nearer = offset.fraction < 0.5 ? other : other + 1;
      const double abreast = std::lerp(profiles_[other].natural, profiles_[other + 1].natural, offset.fraction);
      // A street that leaves at an angle may keep to the hillside; one that runs alongside may not.
      const double angle = std::abs(cross(network_.direction(segment), network_.direction(other)));
      const double hillside = (profiles_[station].natural - abreast) * angle;
      const double along = abreast - profiles_[nearer].natural;
      const double slack = kJoinSlack + kCrossfall * offset.distance;
      add_band(nearer, station, along + std::min(0.0, hillside) - slack, along + std::max(0.0, hillside) + slack,
               price);
    }
  }

  void add_clearance(std::uint32_t upper, std::uint32_t lower, double price, double full_price) {
    for (const std::uint32_t above : {upper, upper + 1}) {
      for (const std::uint32_t below : {lower, lower + 1}) {
        add_band(below, above, kTightClearance, kInfinity, price / 2);
        add_band(below, above, kFullClearance, kInfinity, full_price / 2);
      }
    }
    const auto hold = [&](std::uint32_t segment) {
      return static_cast<float>(kHoldPrice * terms_of(way(segment).kind).weight);
    };
    for (const std::uint32_t end : {0U, 1U}) {
      if (rank_of(way(lower)) == 0) pulls_[shared_[lower + end]].down += hold(lower);
      if (rank_of(way(upper)) == 0) pulls_[shared_[upper + end]].up += hold(upper);
    }
  }

  const Features& features_;
  std::span<const Profile> profiles_;
  const Network& network_;
  std::vector<std::uint32_t> shared_;
  std::vector<Pull> pulls_;
  std::vector<Band> bands_;
};

}  // namespace

void solve_heights(const Features& features, std::span<const Profile> profiles, const Contacts& contacts,
                   Network& network) {
  HeightProblem problem(features, profiles, network, contacts.size());
  network.for_each_segment([&](std::uint32_t segment) { problem.add_segment(segment); });
  for (const Junction& junction : network.junctions) problem.add_junction(junction);
  contacts.for_each_pair([&](std::uint32_t segment, const Contact& contact) { problem.add_contact(segment, contact); });
  const std::vector<double> heights = problem.solve();
  for (size_t i = 0; i < heights.size(); ++i) network.stations[i].height = heights[i];
}

}  // namespace bitumen
