#include "pipeline/dressing/street_furniture.hpp"

#include "pipeline/dressing/street_kits.hpp"
#include "pipeline/gameplay/furniture.hpp"
#include "pipeline/geometry/variation.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kMastRadius = 0.45;
constexpr double kSearchStep = 0.4;
constexpr int kSearchSteps = 16;
constexpr double kHighestKerb = 0.6;
/// Lanes of one approach end closer together than this.
constexpr double kWidestLane = 6;
constexpr double kFurthestMove = 6;
constexpr double kSteepestFooting = 0.35;  ///< metres of rise across half a seat

bool same_approach(const Lane& a, const Lane& b) {
  return a.way == b.way && a.light && b.light && a.light->signal == b.light->signal &&
         glm::distance(a.path.back(), b.path.back()) < kWidestLane &&
         glm::distance(a.path.front(), b.path.front()) < kWidestLane;
}

/// The first place with room, going from a lane toward its kerb.
std::optional<Vec3> mast_beside(const Room& room, Vec3 in_lane, Vec2 to_kerb) {
  for (int step = 3; step <= kSearchSteps; ++step) {
    const Vec2 p = Vec2(in_lane) + to_kerb * (step * kSearchStep);
    if (!room.out_of_the_way({p, in_lane.z}, kMastRadius, SignalForm::kArmHeight)) continue;
    const Sounding under = room.sound(p);
    if (under.open() && std::abs(under.ground - in_lane.z) < kHighestKerb) return Vec3(p, under.ground);
  }
  return std::nullopt;
}

bool arm_fits(const Room& room, const Fixture& mast, const SignalForm& form) {
  const Vec3 tip = placed(mast, form.tip());
  const Sounding under = room.sound(tip);
  const double underside = mast.at.z + SignalForm::kArmUnderside;
  return std::max(under.ground, under.cover) < underside &&
         !room.site().keep_clear().blocks(tip, kMastRadius, underside, tip.z + 1);
}

void add_signal(const Room& room, const Lane& lane, size_t lanes, Fixtures& signals) {
  const bool keeps_left = room.site().features().traffic_side == TrafficSide::Left;
  const Polyline line = from_path(lane.path);
  // A parked car or an awning may have the best place.
  for (const double back : {0.0, 2.5, -1.5, 5.0}) {
    const double along = std::max(0.0, length_of(line) - lane.exit - back);
    const Vec2 heading = heading_between(line, along - 1, along + 1);
    const auto foot = mast_beside(room, point_at(line, along), left_of(heading) * (keeps_left ? 1.0 : -1.0));
    if (!foot) continue;
    SignalForm form{std::min(static_cast<int>(lanes), SignalForm::kLongestArm), !keeps_left, lane.light->phase == 0};
    Fixture mast{.kit = &signal_kit(), .at = *foot, .heading = heading, .room = 1};
    while (form.arm > 0 && !arm_fits(room, mast, form)) --form.arm;
    if (form.arm == 0) continue;
    mast.variant = form.variant();
    return signals.push_back(mast);
  }
}

/// Stands a kit that is `half` deep and wide behind the kerb, if all of it has level ground.
bool add_seat(const Room& room, const Seat& seat, const Kit& kit, Vec2 half, Fixtures& placed_seats) {
  constexpr double kHeight = 3;
  const NearestKerb kerb = nearest_kerb(room.site(), seat.at);
  const double move = std::max(0.0, kKerbWidth + half.x + 0.2 - kerb.beyond);
  if (move > kFurthestMove) return false;
  const Vec2 at = seat.at + kerb.outward * move;
  const Vec2 facing = kerb.beyond < kInfinity ? -kerb.outward : turned(variation(seat.id, "facing"));
  const Fixture fixture{.kit = &kit, .at = {at, room.sound(at).ground}, .heading = facing, .room = half.y};
  for (const double y : {0.0, -half.y, half.y}) {
    const Vec2 p = placed(fixture, {0, y, 0});
    const auto under = room.footing(p, half.x, kHeight);
    if (!under || std::abs(under->ground - fixture.at.z) > kSteepestFooting) return false;
    if (room.to_walls(p, half.x) < half.x) return false;
  }
  placed_seats.push_back(fixture);
  return true;
}

}  // namespace

Fixtures traffic_signals(const Room& room) {
  const std::vector<Lane>& lanes = room.gameplay().lanes.lanes;
  // The lanes of an approach are listed together, from the kerb outward.
  return gather_in_batches<Fixture>(lanes.size(), [&](size_t first, Fixtures& signals) {
    if (!lanes[first].light || lanes[first].use != LaneUse::Street) return;
    if (first > 0 && same_approach(lanes[first - 1], lanes[first])) return;
    size_t end = first + 1;
    while (end < lanes.size() && same_approach(lanes[end - 1], lanes[end])) ++end;
    add_signal(room, lanes[first], end - first, signals);
  });
}

Fixtures seats(const Room& room) {
  const std::vector<Seat>& mapped = room.site().features().scenery.seats;
  return gather_in_batches<Fixture>(mapped.size(), [&](size_t index, Fixtures& found) {
    const Seat& seat = mapped[index];
    if (seat.kind == SeatKind::Bench) {
      add_seat(room, seat, bench_kit(), {0.35, 0.8}, found);
    } else if (!seat.sheltered || !add_seat(room, seat, bus_shelter_kit(), {0.8, 1.7}, found)) {
      add_seat(room, seat, bus_flag_kit(), {0.45, 0.2}, found);
    }
  });
}

}  // namespace bitumen
