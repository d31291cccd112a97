#pragma once

#include <algorithm>

#include "formats/battle.hpp"
#include "runtime/sim/body.hpp"

namespace bitumen::sim {

/// The slots of each kind's pool. When they are all taken, a new hazard replaces the one nearest to its end.
inline constexpr size_t kHazardPool = 64;
/// What oil leaves of a car's grip.
inline constexpr float kOilGrip = 0.08F;

/// A slot of a pool.
struct Hazard {
  HazardKind kind = HazardKind::Oil;
  HazardTraits traits{.life = 0};
  Pose pose;  ///< on the ground, and tilted with it
  BodyId owner = kNobody;
  float age = 0;

  [[nodiscard]] bool live() const { return age < traits.life; }
  /// As a share of its full size.
  [[nodiscard]] float size() const {
    constexpr float kFirstSize = 0.35F;
    constexpr float kLeastSize = 0.001F;
    const float grown = kFirstSize + (1 - kFirstSize) * std::min(1.0F, age / traits.grow);
    return std::max(kLeastSize, grown * std::min(1.0F, (traits.life - age) / traits.fade));
  }
  [[nodiscard]] float radius() const { return traits.radius * size(); }
  /// How near the middle of a car must come.
  [[nodiscard]] float reach() const {
    constexpr float kCarBody = 0.6F;
    return radius() + kCarBody;
  }
};

/// What hazards and weapons are doing to a car. Each time is the seconds that are left.
struct Plight {
  float spin = 0;  ///< radians a second to the right
  float spin_seconds = 0;
  float oil_seconds = 0;
  float blind_seconds = 0;
  BodyId culprit = kNobody;  ///< who is credited if the car is wrecked soon
  float culprit_seconds = 0;

  [[nodiscard]] bool blind() const { return blind_seconds > 0; }
};

/// For each kind, a bit for each slot: the slicks that have spun a car, and the smoke and craters that it is in.
using HazardsMet = std::array<std::uint64_t, kHazardNames.size()>;

}  // namespace bitumen::sim
