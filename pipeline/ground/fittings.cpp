#include "pipeline/ground/fittings.hpp"

#include "pipeline/ground/floor.hpp"

namespace bitumen {
namespace {

constexpr double kPierSpacing = 24;
constexpr double kPierThickness = 1;
constexpr double kPierWidthShare = 0.5;
constexpr double kShortestPier = 1;
/// Into the ground, or the water, so that no slope shows its foot.
constexpr double kPierFooting = 3;
constexpr double kPierClearance = 0.3;
constexpr double kLightSpacing = 12;
constexpr Vec2 kLightSize{2, 0.4};
constexpr double kLightDrop = 0.03;

/// Whether a segment passes a multiple of `spacing` along its strand, counted from half of one.
bool passes_mark(const Network& network, std::uint32_t segment, double spacing) {
  return std::lround(network.stations[segment].along / spacing) !=
         std::lround(network.stations[segment + 1].along / spacing);
}

/// Whether any way, with its footpaths, is within a cylinder below a deck.
bool passes_below(const Site& site, Vec2 at, double radius, double bottom, double top) {
  const Network& network = site.network();
  bool found = site.keep_clear().blocks(at, radius, bottom, top - kDeckThickness);
  site.keep_clear().segments().for_each(Box{at, at}.grown(radius), [&](std::uint32_t segment) {
    const bool buried =
        network.stations[segment].carrier == Carrier::Tunnel && network.highest(segment) + kHeadroom < bottom;
    found = found || (!buried && network.highest(segment) < top - kShortestPier &&
                      offset_from(network, segment, at).beyond_edge() < radius);
  });
  return found;
}

bool add_pier(const Site& site, const Tile& tile, std::uint32_t segment, MeshBuilder& mesh) {
  const Network& network = site.network();
  const Station& station = network.stations[segment];
  const Vec3 deck = network.point(segment, 0.5);
  const double width = 2 * kPierWidthShare * std::min(station.edge[kLeft], station.edge[kRight]);
  const auto water = site.landform().water_at(deck);
  const double ground = water ? site.landform().water_level(*water, deck) : site.land_height(deck);
  // Its head is sunk into the deck, which may slope.
  const double top = deck.z - kDeckThickness / 2;
  const double foot = ground - kPierFooting;
  if (top - ground < kShortestPier) return true;
  if (passes_below(site, deck, std::hypot(width, kPierThickness) / 2 + kPierClearance, foot, top)) return false;
  if (tile.owns(deck))
    mesh.box(Material::Concrete, {deck.x, deck.y, foot}, network.direction(segment),
             {kPierThickness, width, top - foot});
  return true;
}

}  // namespace

void add_piers(const Site& site, const Tile& tile, const Sheet& sheet, MeshBuilder& mesh) {
  const Network& network = site.network();
  const auto bridge = [&](std::uint32_t segment) {
    return network.starts_segment(segment) && network.stations[segment].carrier == Carrier::Bridge;
  };
  for (const std::uint32_t segment : sheet.segments) {
    if (!passes_mark(network, segment, kPierSpacing) || add_pier(site, tile, segment, mesh)) continue;
    if (bridge(segment + 1) && add_pier(site, tile, segment + 1, mesh)) continue;
    if (segment > 0 && bridge(segment - 1)) add_pier(site, tile, segment - 1, mesh);
  }
}

void add_tunnel_lights(const Site& site, const Tile& tile, const Sheet& sheet, MeshBuilder& mesh) {
  const Network& network = site.network();
  for (const std::uint32_t segment : sheet.segments) {
    const Vec2 middle = network.point(segment, 0.5);
    if (!passes_mark(network, segment, kLightSpacing) || !tile.owns(middle)) continue;
    const Vec2 ahead = network.direction(segment) * (kLightSize.x / 2);
    const Vec2 left = left_of(network.direction(segment)) * (kLightSize.y / 2);
    const auto hung = [&](Vec2 p) { return Vec3(p, ceiling_at(site, p, segment) - kLightDrop); };
    mesh.quad(Material::TunnelLight, hung(middle - ahead - left), hung(middle - ahead + left),
              hung(middle + ahead + left), hung(middle + ahead - left));
  }
}

}  // namespace bitumen
