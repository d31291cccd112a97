#include "pipeline/verify/globe.hpp"

#include <GeographicLib/TransverseMercator.hpp>
#include <glm/common.hpp>

#include "formats/glb_reader.hpp"

namespace bitumen::verify {
namespace {

const GeographicLib::TransverseMercator& mercator() {
  using GeographicLib::Constants;
  static const GeographicLib::TransverseMercator projection(Constants::WGS84_a(), Constants::WGS84_f(), 1);
  return projection;
}

/// With z from the equator.
glm::dvec3 project(LonLat place, const LevelInfo& info) {
  double east = 0;
  double north = 0;
  mercator().Forward(info.origin.lon, place.lat, place.lon, east, north);
  return {east, 0, -north};
}

}  // namespace

LonLat place_of(glm::dvec3 point, const LevelInfo& info) {
  LonLat place;
  mercator().Reverse(info.origin.lon, point.x, -point.z - project(info.origin, info).z, place.lat, place.lon);
  return place;
}

std::pair<glm::dvec3, glm::dvec3> inner_box(const LevelInfo& info) {
  const auto corner = [&](double lon, double lat) {
    return glm::clamp(project({lon, lat}, info) - project(info.origin, info), -kFarthestPoint, kFarthestPoint);
  };
  const auto [west, south, east, north] = info.bounds;
  return {glm::max(corner(west, north), glm::dvec3(corner(west, south).x, 0, corner(info.origin.lon, north).z)),
          glm::min(corner(east, south), glm::dvec3(corner(east, north).x, 0, corner(info.origin.lon, south).z))};
}

}  // namespace bitumen::verify
