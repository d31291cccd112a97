#pragma once

#include <random>
#include <span>
#include <vector>

#include "runtime/viewer/sounds.hpp"

namespace bitumen::viewer {

inline constexpr int kSampleRate = 44'100;

/// Makes every sound from sines and noise.
class Synth {
 public:
  void play(const Sounds& sounds);
  /// Fills mono samples, from -1 to 1.
  void render(std::span<float> samples);

 private:
  struct Ringing {
    Bang bang;
    float age = 0;
  };

  void glide();
  float engine_sample();
  float tyre_sample(float hiss);
  [[nodiscard]] float rubble_sample(float hiss) const;
  float bang_sample(float hiss);

  Din goal_;
  Din din_;
  std::vector<Ringing> ringing_;
  std::minstd_rand random_;
  float crank_ = 0;  ///< turns of the camshaft
  float squeal_phase_ = 0;
  float rumble_ = 0;  ///< low noise
  float wander_ = 0;  ///< noise that is lower still
};

}  // namespace bitumen::viewer
