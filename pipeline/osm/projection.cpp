#include "pipeline/osm/projection.hpp"

#include <GeographicLib/TransverseMercator.hpp>

#include "pipeline/osm/bounds.hpp"
#include "pipeline/osm/elements.hpp"

namespace bitumen {
namespace {

constexpr double kPatchMargin = 1500;
constexpr double kMillimetresPerMetre = 1000;

const GeographicLib::TransverseMercator& mercator() {
  static const GeographicLib::TransverseMercator kMercator(GeographicLib::Constants::WGS84_a(),
                                                           GeographicLib::Constants::WGS84_f(), 1);
  return kMercator;
}

Vec2 from_equator(LonLat origin, Vec2 degrees) {
  Vec2 p;
  mercator().Forward(origin.lon, degrees.y, degrees.x, p.x, p.y);
  return p;
}

std::function<Vec2(Vec2)> exact_forward(LonLat origin) {
  return [origin, zero = from_equator(origin, {origin.lon, origin.lat})](Vec2 degrees) {
    // The projection runs to infinity a quarter of the way round the globe.
    constexpr double kFarthestDegrees = 30;
    const double east = std::clamp(std::remainder(degrees.x - origin.lon, 360), -kFarthestDegrees, kFarthestDegrees);
    return from_equator(origin, {origin.lon + east, degrees.y}) - zero;
  };
}

/// Longitudes run on past 180 rather than wrap.
std::function<Vec2(Vec2)> exact_inverse(LonLat origin) {
  return [origin, zero = from_equator(origin, {origin.lon, origin.lat})](Vec2 p) {
    Vec2 degrees;
    mercator().Reverse(0, p.x, p.y + zero.y, degrees.y, degrees.x);
    return degrees + Vec2(origin.lon, 0);
  };
}

/// Lagrange's weights for samples at 0, 1, 2 and 3.
std::array<double, 4> cubic_weights(double t) {
  const double low = t * (t - 1);
  const double high = (t - 2) * (t - 3);
  constexpr double kSixth = 1.0 / 6;
  return {(1 - t) * high * kSixth, t * high / 2, low * (3 - t) / 2, low * (t - 2) * kSixth};
}

}  // namespace

Projection::Patch::Patch(const Box& domain, std::function<Vec2(Vec2)> exact)
    : domain_(domain), exact_(std::move(exact)) {
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) {
      samples_[row][column] = exact_(domain.min + domain.size() * Vec2(column, row) / 3.0);
    }
  }
}

Vec2 Projection::Patch::operator()(Vec2 p) const {
  if (!domain_.contains(p)) return exact_(p);
  const Vec2 t = (p - domain_.min) * 3.0 / domain_.size();
  const std::array<double, 4> across = cubic_weights(t.x);
  const std::array<double, 4> up = cubic_weights(t.y);
  Vec2 sum(0);
  for (int row = 0; row < 4; ++row) {
    const std::array<Vec2, 4>& s = samples_[row];
    sum += (s[0] * across[0] + s[1] * across[1] + s[2] * across[2] + s[3] * across[3]) * up[row];
  }
  return sum;
}

Projection::Projection(const GeoBounds& bounds)
    : origin_(Location::of({(bounds.west + bounds.east) / 2, (bounds.south + bounds.north) / 2}).degrees()),
      forward_(in_degrees(grown(bounds, kPatchMargin)), exact_forward(origin_)),
      inverse_(box_around(bounds).grown(kPatchMargin), exact_inverse(origin_)) {}

Projection Projection::about(LonLat origin) {
  constexpr double kNearby = 0.01;  // degrees
  return Projection({origin.lon - kNearby, origin.lat - kNearby, origin.lon + kNearby, origin.lat + kNearby});
}

Vec2 Projection::to_level(LonLat place) const {
  const Vec2 p = forward_({place.lon, place.lat}) * kMillimetresPerMetre;
  return Vec2(std::llrint(p.x), std::llrint(p.y)) / kMillimetresPerMetre;
}

LonLat Projection::to_globe(Vec2 p) const {
  const Vec2 degrees = inverse_(p);
  return {degrees.x, degrees.y};
}

Box Projection::box_around(const GeoBounds& bounds) const {
  Box box;
  for (const double lon : {bounds.west, std::clamp(origin_.lon, bounds.west, bounds.east), bounds.east}) {
    for (const double lat : {bounds.south, std::clamp(0.0, bounds.south, bounds.north), bounds.north}) {
      box.add(to_level({lon, lat}));
    }
  }
  return box;
}

}  // namespace bitumen
