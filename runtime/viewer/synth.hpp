#pragma once

#include <random>
#include <span>
#include <vector>

#include "runtime/sim/world.hpp"

namespace bitumen::viewer {

inline constexpr int kSampleRate = 44'100;

/// The sounds that go on, each from 0 to 1.
struct Din {
  float engine = 0;
  float revs = 0;
  float throttle = 0;
  float squeal = 0;
  float scrape = 0;
  float wind = 0;
  float rubble = 0;
  float pitch = 1;  ///< below 1 in slow motion
};

struct Bang {
  float loudness = 0;  ///< 0 to 1
  float seconds = 0;   ///< in which it dies to a third
  float ring_hz = 0;
  float noise = 1;  ///< 0 for a clear bell
};

/// What there is to hear since the last frame.
struct Sounds {
  Din din;
  std::vector<Bang> bangs;

  /// Takes in one step, as heard from the player's car.
  void notice(const sim::World& world);
};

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
