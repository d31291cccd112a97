#pragma once

#include "pipeline/dressing/fixture.hpp"

/// Street furniture. Seats face along x. Signals, poles and fences have the street or their run along x.
namespace bitumen {

struct SignalForm {
  static constexpr double kArmHeight = 5.8;
  static constexpr double kArmUnderside = 5;  ///< of the head that the arm carries
  static constexpr double kArmStep = 2.5;
  static constexpr int kLongestArm = 3;

  int arm = 1;  ///< in steps
  bool reaches_left = false;
  bool green = false;

  [[nodiscard]] int variant() const { return arm * 4 + (reaches_left ? 2 : 0) + (green ? 1 : 0); }
  [[nodiscard]] static SignalForm of(int variant) { return {variant / 4, variant / 2 % 2 == 1, variant % 2 == 1}; }
  [[nodiscard]] Vec3 tip() const { return {0, (reaches_left ? 1 : -1) * arm * kArmStep, kArmHeight}; }
};

/// Where wires are tied to a pole.
inline constexpr std::array<Vec3, 3> kInsulators = {{{0, -0.95, 8.62}, {0, 0.35, 8.62}, {0, 0.95, 8.62}}};

/// Its lights face the traffic that drives along x.
const Kit& signal_kit();
const Kit& pole_kit();
const Kit& bench_kit();
const Kit& bus_flag_kit();
const Kit& bus_shelter_kit();
/// One metre long and high, from its post at the origin.
const Kit& fence_kit();

}  // namespace bitumen
