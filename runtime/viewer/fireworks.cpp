#include "runtime/viewer/fireworks.hpp"

namespace bitumen::viewer {
namespace {

constexpr Spray star(Rgba colour) { return {colour, {0.42, 0.3}, 2, 0.4, -2.5, 1.9, false, 0.11}; }

// They cover the sky, since added light would not show against it.
constexpr std::array kStars = {star({255, 40, 60, 255}),  star({255, 200, 20, 255}), star({20, 220, 90, 255}),
                               star({230, 50, 255, 255}), star({255, 120, 10, 255}), star({20, 70, 255, 255})};
constexpr Spray kTrail{{255, 214, 120, 255}, {0.22, 0.05}, 0.5, 0.6, -4, 1};
constexpr Spray kFlash{{255, 240, 200, 220}, {1.5, 5}, 0.25, 0, 0, 0, true};

}  // namespace

void Fireworks::step(const sim::Pose& site, Effects& effects, Sounds& sounds) {
  constexpr int kStepsApart = 13;
  constexpr float kBurstingClimb = 9;
  if (steps_++ % kStepsApart == 0) {
    const float side = steps_ / kStepsApart % 2 == 0 ? -1 : 1;
    const glm::vec3 mortar{side * random_.between(12, 22), 0, random_.between(-12, 4)};
    const glm::vec3 shot{side * random_.between(-10, 3), random_.between(21, 28), 0};
    rockets_.push_back({site.to_world(mortar), site.rotation * shot});
  }
  for (Rocket& rocket : rockets_) {
    rocket.velocity.y -= sim::kGravity * sim::kStep;
    rocket.position += rocket.velocity * sim::kStep;
    effects.emit(kTrail, rocket.position, glm::vec3(0), 1);
    if (rocket.velocity.y < kBurstingClimb) burst(rocket.position, effects, sounds);
  }
  std::erase_if(rockets_, [](const Rocket& rocket) { return rocket.velocity.y < kBurstingClimb; });
}

/// The stars leave evenly in all directions, on a spiral from pole to pole.
void Fireworks::burst(glm::vec3 position, Effects& effects, Sounds& sounds) {
  constexpr int kCount = 150;
  const Spray& spray = kStars[bursts_++ % kStars.size()];
  const float speed = random_.between(14, 21);
  for (int index = 0; index < kCount; ++index) {
    const float height = 1 - 2 * (static_cast<float>(index) + 0.5F) / kCount;
    const float angle = kGoldenAngle * static_cast<float>(index);
    const glm::vec2 round = glm::vec2(std::cos(angle), std::sin(angle)) * std::sqrt(1 - height * height);
    effects.emit(spray, position, glm::vec3(round.x, height, round.y) * speed, 1);
  }
  effects.emit(kFlash, position, glm::vec3(0), 1);
  sounds.bangs.push_back({random_.between(0.2F, 0.4F), 0.18F, random_.between(60, 110)});
}

}  // namespace bitumen::viewer
