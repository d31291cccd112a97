#include "runtime/viewer/sounds.hpp"

#include "runtime/sim/world.hpp"

namespace bitumen::viewer {
namespace {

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

}  // namespace bitumen::viewer
