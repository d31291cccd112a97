#pragma once

#include <cstdint>
#include <random>

namespace bitumen::sim {

/// The same numbers everywhere, which the standard fixes for its engines but not for its distributions.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  size_t below(size_t count) { return engine_() % count; }
  float between(float low, float high) {
    constexpr size_t kSteps = 1 << 24;
    return low + (high - low) * static_cast<float>(below(kSteps)) / kSteps;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace bitumen::sim
