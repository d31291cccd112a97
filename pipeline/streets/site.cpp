#include "pipeline/streets/site.hpp"

#include "pipeline/streets/carriers.hpp"
#include "pipeline/streets/surface.hpp"

namespace bitumen {
namespace {

/// Up to this difference from the natural ground, a street is met by a bank. Past twice as much, by a wall alone.
constexpr double kTallestBank = 2;
constexpr double kLidMargin = 0.5;

double cube(double x) { return x * x * x; }

/// A weighted mean.
struct Blend {
  double sum = 0;
  double weight = 0;

  void add(double value, double share) {
    sum += value * share;
    weight += share;
  }
};

/// Whether a segment lifts, lowers or breaks through land that is level at zero.
bool reshapes_level_land(const Network& network, std::uint32_t segment) {
  const Station& station = network.stations[segment];
  if (station.carrier == Carrier::Bridge) return false;
  if (station.carrier == Carrier::Tunnel) return roof_over(network, segment) > 0;
  return station.near_slope || network.lowest(segment) != 0 || network.highest(segment) != 0;
}

BoxIndex index_earthworks(const Network& network) {
  constexpr double kIndexCell = 32;
  std::vector<Box> boxes;
  network.for_each_segment([&](std::uint32_t segment) {
    if (reshapes_level_land(network, segment)) boxes.push_back(network.bounds(segment).grown(Site::kBankWidth));
  });
  return {boxes, kIndexCell};
}

/// Whether all the planes that make a segment's surface are one level plane.
bool lies_level(const Network& network, std::uint32_t segment) {
  const Station& station = network.stations[segment];
  if (station.near_slope) return false;
  const Run run = planes_along(network, segment);
  return std::all_of(&network.stations[run.first], &network.stations[run.last] + 1,
                     [&](const Station& other) { return other.height == station.height; });
}

}  // namespace

Site::Site(const Features& features, const Landform& landform, const Streets& streets)
    : features_(features), landform_(landform), streets_(streets), keep_clear_(streets.network) {
  if (landform.flat()) earthworks_ = index_earthworks(streets.network);
}

double Site::street_height(Vec2 p, std::uint32_t segment) const {
  if (lies_level(network(), segment)) return network().stations[segment].height;
  return surface_height(network(), contacts(), p, segment);
}

double Site::land_height(Vec2 p) const {
  if (level_in({p, p})) return 0;
  const Network& net = network();
  const double ground = landform_.ground(p);
  Blend banks;
  double nearest = kBankWidth;
  std::uint32_t beside = kNone;
  double lid = -kInfinity;
  keep_clear_.segments().for_each(Box{p, p}.grown(kBankWidth), [&](std::uint32_t segment) {
    const Station& station = net.stations[segment];
    if (station.carrier == Carrier::Bridge) return;
    const Offset offset = offset_from(net, segment, p);
    const double beyond = positive_part(offset.beyond_edge());
    if (beyond >= kBankWidth) return;
    const double height = net.point(segment, saturated(offset.fraction)).z;
    if (station.carrier == Carrier::Tunnel) {
      if (beyond < kLidMargin) lid = std::max(lid, height + station.headroom + kLeastCover);
      return;
    }
    banks.add(height - ground, cube(kBankWidth - beyond) / cube(beyond + kKerbWidth));
    if (beyond < nearest) {
      nearest = beyond;
      beside = segment;
    }
  });
  if (beside == kNone || banks.sum == 0) return std::max(ground, lid);

  // At a street's very edge the land takes its exact height, so that no sliver of wall is left between them.
  const double close = std::max(0.0, 1 - nearest / kContactMargin);
  double rise = banks.sum / banks.weight;
  if (close > 0) rise = std::lerp(rise, street_height(p, beside) - ground, close);
  const double share = std::clamp(2 - std::abs(rise) / kTallestBank, 0.0, 1.0) * (1 - nearest / kBankWidth);
  return std::max(ground + rise * share, lid);
}

}  // namespace bitumen
