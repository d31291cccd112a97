#include "runtime/viewer/synth.hpp"

#include <glm/gtc/constants.hpp>

namespace bitumen::viewer {
namespace {

constexpr float kSampleSeconds = 1.F / kSampleRate;
constexpr size_t kMostBangs = 12;

float wave(float turns) { return std::sin(glm::two_pi<float>() * turns); }

/// What a hazard, an item or fuel sounds like from close by.
std::optional<Bang> battle_sound(const sim::Event& event) {
  constexpr std::array<Bang, kHazardNames.size()> kEntries{{{0.4, 0.18, 130}, {0.2, 0.45, 30}, {0.8, 0.2, 60}}};
  constexpr std::array<Bang, kItemNames.size()> kUses{
      {{0.4, 0.4, 95}, {0.3, 0.1, 160}, {0.3, 0.5, 20}, {0.35, 0.08, 110}, {0.25, 0.2, 520}}};
  switch (event.kind) {
    case sim::EventKind::Entered:
      return kEntries[static_cast<size_t>(event.hazard)];
    case sim::EventKind::Used:
      return kUses[static_cast<size_t>(event.item)];
    case sim::EventKind::PickedUp:
      return Bang{0.3, 0.16, 1320};
    case sim::EventKind::Refuelled:
      return Bang{0.3, 0.25, 660};
    case sim::EventKind::RanDry:
      return Bang{0.4, 0.3, 45};
    case sim::EventKind::Struck:
      return Bang{0.7, 0.12, 340};
    default:
      return std::nullopt;
  }
}

}  // namespace

void Sounds::notice(const sim::World& world) {
  constexpr float kGaleSpeed = 65;
  constexpr float kHardestHit = 25;
  constexpr float kHalfLoudMetres = 15;
  const sim::Car& car = world.player();
  din = {.engine = car.wrecked || car.kit.fuel == 0 ? 0.F : 1.F,
         .revs = car.revs,
         .throttle = std::max(car.controls.throttle, car.boost.burning ? 1.F : 0.F),
         .wind = sim::ramp(car.body.speed(), 0, kGaleSpeed) * 0.6F + (car.boost.burning ? 0.4F : 0),
         .pitch = std::sqrt(world.time_scale())};
  for (const sim::Wheel& wheel : car.wheels) din.squeal = std::max(din.squeal, wheel.grounded ? wheel.skid : 0);
  for (const sim::Event& event : world.events()) {
    const float near = kHalfLoudMetres / (kHalfLoudMetres + distance(event.position, car.body.pose.position));
    const float force = sim::ramp(event.strength, 0, kHardestHit);
    if (event.kind == sim::EventKind::Scrape) din.scrape = std::max(din.scrape, near * force);
    if (event.kind == sim::EventKind::Impact) bangs.push_back({near * force, 0.06F + 0.2F * force, 190 - 110 * force});
    if (event.kind == sim::EventKind::Blast) bangs.push_back({near, 0.6, 50});
    if (const auto bang = battle_sound(event)) bangs.push_back({near * bang->loudness, bang->seconds, bang->ring_hz});
    if (event.kind == sim::EventKind::Break) bangs.push_back({near * (0.5F + force / 2), 0.15F + 0.2F * force, 95});
    if (event.kind == sim::EventKind::Collapse) bangs.push_back({std::sqrt(near) * force, 0.2F + 1.6F * force, 31});
    if (event.kind == sim::EventKind::Rubble) din.rubble = std::min(1.F, din.rubble + near * (0.5F + force));
    if (event.kind == sim::EventKind::Smash) bangs.push_back({near * 0.4F, 0.12, 420});
    if (event.kind == sim::EventKind::Shed) bangs.push_back({near * 0.2F, 0.2, 1900});
  }
}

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
