#pragma once

#include "runtime/sim/ride.hpp"
#include "runtime/viewer/camera.hpp"

namespace bitumen::viewer {

/// Runs on the track behind the cart, and swings into each corner before the cart does. At the end it cuts to
/// the front of the station and the fireworks.
class RideCamera {
 public:
  /// `share` is how far through the last step the frame is, and `seconds` have passed since the last frame.
  Aim follow(const sim::Ride& ride, float share, float seconds);

 private:
  // Each lags behind the cart's.
  double lift_ = 0;
  double aside_ = 0;
  double swing_ = 0;  ///< radians to the right
  double finale_seconds_ = 0;
};

}  // namespace bitumen::viewer
