#pragma once

#include <span>
#include <string>
#include <vector>

#include "pipeline/verify/finding.hpp"

namespace bitumen::verify {

/// Metres between the heights of a profile.
inline constexpr double kSampleSpacing = 0.25;

struct Jolt {
  Flaw flaw = Flaw::Step;
  size_t sample = 0;
  std::string cause;
};

/// Where the road under a wheel has a step. A height is NaN where there is no road. Where a route turns a corner, the
/// wheel swings to another spot at once: `swings` is how far, at each sample, and may be empty.
std::vector<Jolt> find_steps(std::span<const double> heights, std::span<const double> swings = {});

/// Steps, and between them the grades that are too steep and the crests that lift a car at `speed` metres a second.
std::vector<Jolt> find_jolts(std::span<const double> heights, double speed);

}  // namespace bitumen::verify
