#pragma once

/// The car that a level is proved with, in metres.
namespace bitumen::verify::car {

inline constexpr double kHalfWidth = 0.9;
inline constexpr double kHalfTrack = 0.8;  ///< from its centre line to the middle of a tyre
inline constexpr double kHalfLength = 2.25;
inline constexpr double kWheelbase = 2.75;
inline constexpr double kGroundClearance = 0.2;
inline constexpr double kHeight = 1.5;
inline constexpr double kHeadroom = 3.4;
inline constexpr double kDroop = 0.1;        ///< how far the wheels drop before they leave the road
inline constexpr double kHighestStep = 0.1;  ///< less than a kerb
inline constexpr double kSteepestGrade = 0.25;

}  // namespace bitumen::verify::car
