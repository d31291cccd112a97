#include "runtime/viewer/synth.hpp"

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/gtc/constants.hpp>

namespace bitumen::viewer {
namespace {

constexpr float kSampleSeconds = 1.F / kSampleRate;
constexpr size_t kMostBangs = 12;

float wave(float turns) { return std::sin(glm::two_pi<float>() * turns); }

}  // namespace

void Synth::play(const Sounds& sounds) {
  goal_ = sounds.din;
  for (const Bang& bang : sounds.bangs) {
    if (ringing_.size() < kMostBangs) ringing_.push_back({bang});
  }
}

void Synth::glide() {
  constexpr float kGlideSeconds = 0.04;
  for (float Din::*part :
       {&Din::engine, &Din::revs, &Din::throttle, &Din::squeal, &Din::scrape, &Din::wind, &Din::rubble, &Din::pitch}) {
    din_.*part += (goal_.*part - din_.*part) * kSampleSeconds / kGlideSeconds;
  }
}

/// Four cylinders fire in each turn of the camshaft. The lower orders are a tired engine's limp.
float Synth::engine_sample() {
  constexpr float kIdleHz = 8;
  constexpr float kRedLineHz = 54;
  constexpr std::array<std::pair<float, float>, 7> kOrders{
      {{2, 0.35}, {3, 0.2}, {4, 1}, {6, 0.25}, {8, 0.55}, {12, 0.3}, {16, 0.16}}};
  crank_ = glm::fract(crank_ + glm::mix(kIdleHz, kRedLineHz, din_.revs) * din_.pitch * kSampleSeconds);
  float sum = rumble_;
  for (const auto& [order, strength] : kOrders) sum += strength * wave(order * crank_);
  return std::tanh(sum * (0.5F + din_.throttle)) * (0.11F + 0.08F * din_.throttle) * din_.engine;
}

float Synth::tyre_sample(float hiss) {
  constexpr float kSquealHz = 940;
  squeal_phase_ = glm::fract(squeal_phase_ + kSquealHz * (1 + 3 * wander_) * din_.pitch * kSampleSeconds);
  const float squeal = 0.07F * wave(squeal_phase_) + 0.03F * wave(2 * squeal_phase_) + 0.02F * hiss;
  return squeal * din_.squeal + 0.25F * hiss * din_.scrape + 0.7F * rumble_ * din_.wind;
}

/// A roar, with the clatter of the rare samples that are loudest.
float Synth::rubble_sample(float hiss) const {
  constexpr float kClatter = 0.99;
  return din_.rubble * (2 * rumble_ + 12 * wander_ + (hiss > kClatter ? 0.4F : 0));
}

/// A burst of noise, and the clashing tones of a struck panel.
float Synth::bang_sample(float hiss) {
  float sum = 0;
  for (auto& [bang, age] : ringing_) {
    age += kSampleSeconds * din_.pitch;
    const float turns = bang.ring_hz * age;
    const float ring = 0.4F * wave(turns) + 0.25F * wave(2.76F * turns) + 0.15F * wave(5.4F * turns);
    const float left = std::exp(-age / bang.seconds);
    sum += bang.loudness * left * (ring + bang.noise * (3 * rumble_ + 0.7F * hiss * left));
  }
  return sum;
}

void Synth::render(std::span<float> samples) {
  constexpr float kRumbleShare = 0.04;
  constexpr float kWanderShare = 0.001;
  constexpr float kSilentAfter = 7;  // times a bang's `seconds`
  for (float& sample : samples) {
    glide();
    const float hiss = 2 * static_cast<float>(random_()) / static_cast<float>(std::minstd_rand::max()) - 1;
    rumble_ += (hiss - rumble_) * kRumbleShare;
    wander_ += (hiss - wander_) * kWanderShare;
    sample = std::tanh(engine_sample() + tyre_sample(hiss) + rubble_sample(hiss) + bang_sample(hiss));
  }
  std::erase_if(ringing_, [](const Ringing& ringing) { return ringing.age > kSilentAfter * ringing.bang.seconds; });
}

}  // namespace bitumen::viewer
