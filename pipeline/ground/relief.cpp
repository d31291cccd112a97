#include "pipeline/ground/relief.hpp"

#include "pipeline/streets/carriers.hpp"

namespace bitumen {
namespace {

/// In flat country the only relief is the narrow banks of ramps. Hills are broad, and broader still far from a street.
constexpr int kBankSpacing = 8;
constexpr int kHillSpacing = 16;
constexpr int kFarSpacing = 32;
/// How far the meshed land may lie from the natural ground beside a street, on top of any slope.
constexpr double kLandSlack = 2;
constexpr double kIndexCell = 32;

/// The lowest and highest natural surface across a segment's width.
std::pair<double, double> surface_range(const Site& site, std::uint32_t segment) {
  const Network& network = site.network();
  const Vec2 middle = network.point(segment, 0.5);
  const Vec2 across = left_of(network.direction(segment)) * network.reach(segment);
  std::pair range{kInfinity, -kInfinity};
  for (const Vec2 p : {middle - across, middle, middle + across}) {
    const double ground = site.landform().ground(p);
    range = {std::min(range.first, ground), std::max(range.second, ground)};
  }
  return range;
}

bool under_water(const Site& site, std::uint32_t segment) {
  constexpr double kSampleSpacing = 1.5;
  const Box box = site.network().bounds(segment).grown(kSampleSpacing);
  const glm::ivec2 samples(box.size() / kSampleSpacing + 1.0);
  for (int i = 0; i < samples.x * samples.y; ++i) {
    if (site.landform().water_at(box.min + Vec2(i % samples.x, i / samples.x) * kSampleSpacing)) return true;
  }
  return false;
}

}  // namespace

Relief::Relief(const Site& site, const Tile& tile) : site_(site), box_(tile.box), flat_(site.landform().flat()) {
  const Network& network = site.network();
  std::vector<Box> works;
  for (const std::uint32_t segment : site.keep_clear().segments().find(box_.grown(Site::kBankWidth + kHillSpacing))) {
    const Station& station = network.stations[segment];
    bool reshapes = false;
    if (station.carrier == Carrier::Ground) {
      reshapes = !flat_ || station.near_slope || network.lowest(segment) != 0 || network.highest(segment) != 0;
    } else if (station.carrier == Carrier::Tunnel) {
      const double roof = network.highest(segment) + station.headroom + kLeastCover;
      reshapes = roof > surface_range(site, segment).first - kLandSlack * (flat_ ? 1 : 2);
      if (reshapes) shallow_tunnels_.push_back(segment);
      if (flat_) reshapes = roof > 0;
    } else if (network.lowest(segment) - kDeckThickness < surface_range(site, segment).second + kLandSlack) {
      low_bridges_.push_back(segment);
    }
    if (reshapes) works.push_back(network.bounds(segment).grown(Site::kBankWidth));
  }

  works_ = {std::move(works), kIndexCell};
  // Level land clears a tunnel that is fully under it; only water or a street's bank could cut into that.
  std::erase_if(shallow_tunnels_, [&](std::uint32_t segment) {
    return level_in(network.bounds(segment)) && !under_water(site, segment);
  });
}

std::vector<Vec2> Relief::grid() const {
  std::vector<Vec2> points;
  if (level_in(box_.grown(kBankSpacing))) return points;
  const int spacing = flat_ ? kBankSpacing : kHillSpacing;
  const glm::ivec2 size(box_.size());
  for (int y = 0; y <= size.y; y += spacing) {
    for (int x = 0; x <= size.x; x += spacing) {
      const Vec2 p = box_.min + Vec2(x, y);
      const bool far_point = !flat_ && x % kFarSpacing == 0 && y % kFarSpacing == 0;
      if (!far_point && !works_.any(Box{p, p}.grown(spacing / 2.0))) continue;
      const auto water = site_.landform().water_at(p);
      if (!water || site_.features().areas[*water].flowing) points.push_back(p);
    }
  }
  return points;
}

}  // namespace bitumen
