#include "pipeline/gameplay/battleground.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/streets/site.hpp"

namespace bitumen {
namespace {

constexpr double kPlaceSpacing = 2.6;  // metres across the road
constexpr size_t kBoxesInRow = 3;
constexpr double kKerbRoom = 1;
constexpr double kPropRoom = 3;
constexpr int kMostRows = 256;

/// A line across the race path.
struct Row {
  Vec3 middle;
  Vec2 right;

  [[nodiscard]] Vec3 at(double aside) const { return middle + Vec3(right * aside, 0); }
};

class Lap {
 public:
  Lap(const Site& site, const Gameplay& gameplay)
      : site_(site), props_(gameplay.props), line_(from_path(closed(gameplay.race))), length_(length_of(line_)) {}

  [[nodiscard]] double length() const { return length_; }

  [[nodiscard]] Row row_at(double metres) const {
    return {point_at(line_, metres), -left_of(heading_between(line_, metres - 1, metres + 1))};
  }

  /// About `spacing` apart, each where its stretch is straightest and clear of what is `taken`. `phase` is the share of
  /// a stretch before its row.
  [[nodiscard]] std::vector<Row> rows(double spacing, double phase, const Path& taken = {}) const {
    constexpr double kElbowRoom = 15;
    constexpr double kRunUp = 25;
    constexpr double kMostShift = 15;
    const int count = std::clamp(static_cast<int>(std::lround(length_ / spacing)), 1, kMostRows);
    const double stretch = length_ / count;
    const auto merit = [&](double metres) {
      const glm::dvec3 here = to_glb(point_at(line_, metres));
      return std::pair(
          std::ranges::none_of(taken, [&](glm::dvec3 other) { return distance(other, here) < kElbowRoom; }),
          glm::dot(heading_between(line_, metres - kRunUp, metres), heading_between(line_, metres, metres + kRunUp)));
    };
    std::vector<Row> rows;
    for (int i = 0; i < count; ++i) {
      const double metres = (i + phase) * stretch;
      const double shift = std::min(kMostShift, stretch / 20);
      const std::array choices{metres, metres - shift, metres + shift, metres - 2 * shift, metres + 2 * shift};
      rows.push_back(row_at(std::ranges::max(choices, {}, merit)));
    }
    return rows;
  }

  /// The first `most` of some places in a row that a car can drive through. The path itself always is one.
  [[nodiscard]] Path open_places(const Row& row, std::initializer_list<double> steps, size_t most) const {
    Path places;
    for (const double step : steps) {
      if (places.size() < most && (step == 0 || is_open(row, step * kPlaceSpacing))) {
        places.push_back(to_glb(row.at(step * kPlaceSpacing)));
      }
    }
    return places;
  }

 private:
  [[nodiscard]] bool is_open(const Row& row, double aside) const {
    const auto is_street = [&](double offset) {
      return site_.keep_clear().blocks(row.at(offset), 0, row.middle.z + 1, row.middle.z + 2);
    };
    const glm::dvec3 place = to_glb(row.at(aside));
    const auto crowds = [&](const Marker& prop) {
      return std::abs(prop.position.x - place.x) < kPropRoom && distance(prop.position, place) < kPropRoom;
    };
    return is_street(aside / 2) && is_street(aside) && is_street(aside + std::copysign(kKerbRoom, aside)) &&
           std::ranges::none_of(props_, crowds);
  }

  const Site& site_;
  const std::vector<Marker>& props_;
  Polyline line_;
  double length_;
};

void place_pickups(const Lap& loop, const BattleWishes& wishes, BattlePlan& plan) {
  constexpr double kBoxPhase = 0.4;
  constexpr double kCanPhase = 0.8;
  for (const Row& row : loop.rows(wishes.pickup_spacing, kBoxPhase)) {
    std::ranges::copy(loop.open_places(row, {0, -1, 1, -2, 2}, kBoxesInRow), std::back_inserter(plan.pickups));
  }
  // A can is off the racing line where there is room, so that fuel costs a swerve.
  double side = 1;
  for (const Row& row : loop.rows(wishes.can_spacing, kCanPhase, plan.pickups)) {
    plan.cans.push_back(loop.open_places(row, {side, -side, 0}, 1).front());
    side = -side;
  }
}

/// Throws away, with a warning, a wish that has no place in the level.
void place_hazard(const Site& site, const std::optional<Lap>& loop, const HazardWish& wish, Gameplay& gameplay) {
  PlacedHazard hazard = wish.hazard;
  const auto refuse = [&](std::string_view why) {
    gameplay.warnings.push_back(
        fmt::format("hazard: left out the {} {}", kHazardNames[static_cast<size_t>(hazard.kind)], why));
  };
  if (wish.along) {
    if (!loop) return refuse("that is `along` the race, since there is none");
    if (*wish.along > loop->length()) {
      return refuse(fmt::format("at {} m along a race of {:.0f} m", *wish.along, loop->length()));
    }
    hazard.position = to_glb(loop->row_at(*wish.along).at(wish.aside));
  } else {
    const Vec2 place = from_glb(hazard.position);
    if (!site.features().world().contains(place)) {
      return refuse(fmt::format("at {}, {}, which is outside the level", hazard.position.x, hazard.position.z));
    }
    if (!wish.has_height) hazard.position.y = site.land_height(place);
  }
  gameplay.battle.hazards.push_back(hazard);
}

}  // namespace

void plan_battle(const Site& site, const BattleWishes& wishes, Gameplay& gameplay) {
  gameplay.battle = wishes.rules;
  std::optional<Lap> loop;
  if (!gameplay.race.empty()) place_pickups(loop.emplace(site, gameplay), wishes, gameplay.battle);
  for (const HazardWish& wish : wishes.hazards) place_hazard(site, loop, wish, gameplay);
}

}  // namespace bitumen
