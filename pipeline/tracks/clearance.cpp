#include "pipeline/tracks/clearance.hpp"

#include <fmt/core.h>

#include <numbers>

#include "pipeline/tracks/rules.hpp"

namespace bitumen::tracks {
namespace {

/// Enough for a bus, and for the camera.
constexpr double kHeadroom = 4.5;
constexpr double kTouching = 0.1;

}  // namespace

Envelope::Envelope(const Line& line, std::span<const std::optional<double>> flights) : length_(line.length()) {
  constexpr double kCellMetres = 20;
  const double half = line.circuit().width / 2;
  std::vector<Box> boxes;
  for (size_t metre = 0; metre < flights.size(); ++metre) {
    const auto metres = static_cast<double>(metre);
    const Spot spot = line.at(metres);
    const double lean = half * std::abs(std::sin(spot.roll));
    const double floor = spot.position.y - lean;
    const double high = spot.position.y + lean + flights[metre].value_or(0) + kHeadroom;
    Slice slice{metres, spot.piece, from_glb(spot.position), half, floor, floor - kDeckDepth, high};
    if (line.pieces()[spot.piece].kind == PieceKind::Station) {
      slice.radius += kStationReach;
      slice.low = 0;
      slice.high = floor + kStationHeight;
    }
    slices_.push_back(slice);
    boxes.push_back(Box::around(slice.centre, slice.centre).grown(slice.radius));
    box_.add(slice.centre);
  }
  index_ = BoxIndex(boxes, kCellMetres);
}

bool Envelope::adjoin(double metres, double other, double reach) const {
  return std::abs(std::remainder(metres - other, length_)) <= reach * std::numbers::pi / 2 + 1;
}

void Envelope::check(const Design& design) const {
  const Slice& lowest = *std::ranges::min_element(slices_, {}, &Slice::floor);
  if (lowest.floor < kLowestBed) {
    refuse(design, lowest.piece,
           fmt::format("is {} too low: a bed keeps {} m above the ground", shortfall_of(kLowestBed - lowest.floor),
                       kLowestBed));
  }
  double worst = 0;
  std::pair<size_t, size_t> culprits;
  for (const Slice& upper : slices_) {
    index_.for_each(Box::around(upper.centre, upper.centre).grown(upper.radius), [&](size_t index) {
      const Slice& lower = slices_[index];
      const double reach = upper.radius + lower.radius;
      const double overlap = reach - glm::distance(upper.centre, lower.centre);
      const double lack = lower.high - upper.low;
      if (overlap < kTouching || lack <= worst || adjoin(upper.metres, lower.metres, reach)) return;
      if (std::pair(upper.floor, upper.metres) < std::pair(lower.floor, lower.metres)) return;
      worst = lack;
      culprits = {upper.piece, lower.piece};
    });
  }
  if (worst == 0) return;
  refuse(design, culprits.first,
         fmt::format("does not clear {}: it must be {} higher, or keep away from it", name_of(design, culprits.second),
                     shortfall_of(worst)));
}

bool Envelope::admits(Vec2 foot, double radius, double top, std::optional<double> metres) const {
  bool clear = true;
  index_.for_each(Box::around(foot, foot).grown(radius), [&](size_t index) {
    const Slice& slice = slices_[index];
    if (slice.low >= top || glm::distance(slice.centre, foot) >= slice.radius + radius) return;
    clear = clear && metres && adjoin(*metres, slice.metres, slice.radius + radius);
  });
  return clear;
}

}  // namespace bitumen::tracks
