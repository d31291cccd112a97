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

/// Level land clears a tunnel that is fully under it; only water or a street's bank could cut into that.
bool is_shallow(const Site& site, std::uint32_t tunnel) {
  const double slack = kLandSlack * (site.landform().flat() ? 1 : 2);
  if (roof_over(site.network(), tunnel) <= surface_range(site, tunnel).first - slack) return false;
  return !site.level_in(site.network().bounds(tunnel)) || under_water(site, tunnel);
}

bool is_low(const Site& site, std::uint32_t bridge) {
  return site.network().lowest(bridge) - kDeckThickness < surface_range(site, bridge).second + kLandSlack;
}

}  // namespace

Relief::Relief(const Site& site, const Tile& tile) : site_(site), box_(tile.box), flat_(site.landform().flat()) {
  for (const std::uint32_t segment : site.keep_clear().segments().find(box_.grown(Site::kBankWidth + kHillSpacing))) {
    const Carrier carrier = site.network().stations[segment].carrier;
    if (carrier == Carrier::Tunnel && is_shallow(site, segment)) shallow_tunnels_.push_back(segment);
    if (carrier == Carrier::Bridge && is_low(site, segment)) low_bridges_.push_back(segment);
  }
}

bool Relief::reshaped_in(const Box& box) const {
  if (flat_) return !site_.level_in(box);
  bool found = false;
  site_.keep_clear().segments().for_each_unordered(box.grown(Site::kBankWidth), [&](std::uint32_t segment) {
    found = found || site_.network().stations[segment].carrier == Carrier::Ground ||
            std::ranges::binary_search(shallow_tunnels_, segment);
  });
  return found;
}

std::vector<Vec2> Relief::grid() const {
  std::vector<Vec2> points;
  if (site_.level_in(box_.grown(kBankSpacing))) return points;
  const int spacing = flat_ ? kBankSpacing : kHillSpacing;
  const glm::ivec2 size(box_.size());
  for (int y = 0; y <= size.y; y += spacing) {
    for (int x = 0; x <= size.x; x += spacing) {
      const Vec2 p = box_.min + Vec2(x, y);
      const bool far_point = !flat_ && x % kFarSpacing == 0 && y % kFarSpacing == 0;
      if (!far_point && !reshaped_in(Box{p, p}.grown(spacing / 2.0))) continue;
      const auto water = site_.landform().water_at(p);
      if (!water || site_.features().areas[*water].flowing) points.push_back(p);
    }
  }
  return points;
}

}  // namespace bitumen
