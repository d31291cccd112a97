#include "pipeline/tracks/proof.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "pipeline/tracks/rules.hpp"
#include "pipeline/tracks/waypoints.hpp"

namespace bitumen::tracks {
namespace {

constexpr double kHardestBraking = 20;  // m/s²

struct Fault {
  size_t piece = 0;
  double shortfall = 0;
  std::string problem;
};

bool has_stalled(const Motion& motion) { return motion.phase == Phase::Running && motion.speed < kSlowest; }

/// A distance that is certain to be on the waypoint's own piece, though that may be at either end of it.
double on_piece(const Waypoint& waypoint) {
  constexpr double kHair = 1e-3;
  return waypoint.metres + (waypoint.cue == Cue::Corner ? kHair : -kHair);
}

/// Where a cart that is in the air comes down to a height, which is between two of its steps.
double comes_down(const Motion& motion, double floor) {
  const double impact =
      std::sqrt(motion.climb * motion.climb + 2 * kCartGravity * std::max(0.0, motion.height - floor));
  return motion.metres + motion.speed * (motion.climb + impact) / kCartGravity;
}

Run ride(const Line& line, Setting setting) {
  Run run{setting, waypoints_of(line, setting.laps)};
  Cart cart(line, run.waypoints, setting.pace);
  run.steps.push_back(cart.motion());
  while (cart.moving() && !has_stalled(cart.motion())) {
    cart.step(0);
    run.steps.push_back(cart.motion());
  }
  return run;
}

/// Finds the first piece at which any run goes wrong, and the worst of that piece's faults.
class Inspection {
 public:
  Inspection(const Design& design, const Line& line) : design_(design), line_(line) {}

  void inspect(const Run& run) {
    run_ = &run;
    for (auto step = run.steps.begin(); step != run.steps.end();) {
      const auto differs = [&](const Motion& other) {
        return other.airborne != step->airborne || other.phase != step->phase ||
               (other.speed > kFastest) != (step->speed > kFastest);
      };
      const auto end = std::find_if(step, run.steps.end(), differs);
      inspect(std::span(step, end));
      step = end;
    }
    if (has_stalled(run.steps.back())) note_stall(run.steps.back());
  }

  [[nodiscard]] const std::optional<Fault>& worst() const { return worst_; }

 private:
  /// All of `stretch` is in one phase, on the bed or in the air, and on one side of the speed limit.
  void inspect(std::span<const Motion> stretch) {
    const Motion& first = stretch.front();
    if (first.phase == Phase::Braking) check_brakes(first);
    if (first.phase != Phase::Running) return;
    if (first.speed > kFastest) {
      const double metres = stretch.back().metres - first.metres;
      note(first.metres, metres,
           fmt::format("goes over {:.0f} km/h for {}, and reaches {:.0f} km/h", kFastest * kKilometresAnHour,
                       shortfall_of(metres), std::ranges::max(stretch, {}, &Motion::speed).speed * kKilometresAnHour));
    }
    if (first.airborne) return check_flight(stretch);
    for (const Motion& motion : stretch) check_crest(motion);
  }

  void check_flight(std::span<const Motion> flight) {
    const Waypoint& pad = run_->waypoints[flight.front().next - 1];
    const double on_next = on_piece(run_->waypoints[flight.front().next]);
    if (pad.cue == Cue::Jump) check_gap(flight, on_piece(pad));
    const double overshoot =
        comes_down(flight.back(), line_.at(flight.back().metres).position.y) + kCartHalfLength - piece_start(on_next);
    if (overshoot <= 0) return;
    note(on_piece(pad), overshoot,
         fmt::format("lands {} too late for {}, from {}", shortfall_of(overshoot),
                     name_of(design_, line_.at(on_next).piece), speed_of(flight.front())));
  }

  /// The whole cart must come down on the far side.
  void check_gap(std::span<const Motion> flight, double on_pad) {
    const size_t landing = line_.at(on_pad).piece + 2;
    const double floor = line_.along(landing, 0).position.y;
    const auto above = std::find_if(flight.rbegin(), flight.rend(), [&](const Motion& m) { return m.height >= floor; });
    const double edge = line_.lap_start(on_pad) + line_.start_of(landing);
    const bool too_low = above == flight.rend();
    const double shortfall = too_low ? floor - std::ranges::max(flight, {}, &Motion::height).height
                                     : edge + kCartHalfLength - comes_down(*above, floor);
    if (shortfall <= 0) return;
    note(on_pad, shortfall,
         fmt::format("{} {} {} its gap, from {}", too_low ? "stays" : "falls", shortfall_of(shortfall),
                     too_low ? "below the far side of" : "short of clearing", speed_of(flight.front())));
  }

  /// The bed must not fall away faster than the cart would.
  void check_crest(const Motion& motion) {
    const Spot spot = line_.at(motion.metres);
    if (spot.crest <= 0) return;
    const double radius = 1 / spot.crest;
    const double needed = motion.speed * motion.speed / (1 + spot.grade * spot.grade) / kCartGravity;
    if (radius >= needed) return;
    note(motion.metres, needed - radius,
         fmt::format("loses the floor at {}: the radius of its crest is {:.1f} m, which is {} too small",
                     speed_of(motion), radius, shortfall_of(needed - radius)));
  }

  void check_brakes(const Motion& motion) {
    const double shortfall =
        motion.speed * motion.speed / (2 * kHardestBraking) - (run_->waypoints.back().metres - motion.metres);
    if (shortfall <= 0) return;
    note(run_->waypoints[motion.next - 1].metres, shortfall,
         fmt::format("is {} too near the station to stop from {}", shortfall_of(shortfall), speed_of(motion)));
  }

  void note_stall(const Motion& motion) {
    const double top = piece_start(motion.metres) + line_.pieces()[line_.at(motion.metres).piece].length;
    note(motion.metres, top - motion.metres,
         fmt::format("stalls below {:.0f} km/h, {} short of its end", kSlowest * kKilometresAnHour,
                     shortfall_of(top - motion.metres)));
  }

  void note(double metres, double shortfall, std::string_view problem) {
    constexpr double kRounding = 1e-3;  // so that a fault of every lap is told of the first
    const size_t piece = line_.at(metres).piece;
    if (worst_ && std::tuple(worst_->piece, -worst_->shortfall) <= std::tuple(piece, kRounding - shortfall)) return;
    const Setting setting = run_->setting;
    const int lap = std::ranges::lower_bound(run_->waypoints, metres, {}, &Waypoint::metres)->lap;
    worst_ = {piece, shortfall,
              fmt::format("{} (speed {}, lap {} of {})", problem, kPaceNames[static_cast<size_t>(setting.pace)], lap,
                          setting.laps)};
  }

  [[nodiscard]] double piece_start(double metres) const {
    return line_.lap_start(metres) + line_.start_of(line_.at(metres).piece);
  }
  static std::string speed_of(const Motion& motion) {
    return fmt::format("{:.0f} km/h", motion.speed * kKilometresAnHour);
  }

  const Design& design_;
  const Line& line_;
  const Run* run_ = nullptr;
  std::optional<Fault> worst_;
};

}  // namespace

std::vector<Run> prove(const Design& design, const Line& line) {
  std::vector<Run> runs;
  Inspection inspection(design, line);
  for (const Pace pace : {Pace::Slow, Pace::Normal, Pace::Fast}) {
    for (int laps = 1; laps <= kMostLaps; ++laps) inspection.inspect(runs.emplace_back(ride(line, {laps, pace})));
  }
  if (const auto& fault = inspection.worst()) refuse(design, fault->piece, fault->problem);
  return runs;
}

std::vector<std::optional<double>> flight_heights(const Line& line, const std::vector<Run>& runs) {
  std::vector<std::optional<double>> heights(static_cast<size_t>(line.length()) + 1);
  for (const Run& run : runs) {
    for (const Motion& motion : run.steps) {
      if (!motion.airborne) continue;
      std::optional<double>& height = heights[static_cast<size_t>(motion.metres - line.lap_start(motion.metres))];
      height = std::max(height.value_or(0), motion.height - line.at(motion.metres).position.y);
    }
  }
  return heights;
}

}  // namespace bitumen::tracks
