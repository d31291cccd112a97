#pragma once

namespace bitumen {

/// A place on WGS84, in degrees.
struct LonLat {
  double lon = 0;
  double lat = 0;
};

/// A box on WGS84, in degrees.
struct GeoBounds {
  double west = 0;
  double south = 0;
  double east = 0;
  double north = 0;
};

}  // namespace bitumen
