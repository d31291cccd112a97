// Stripes, second colours and rust.
#include <numbers>

#include "pipeline/cars/assembly.hpp"
#include "pipeline/geometry/variation.hpp"

namespace bitumen::cars {
namespace {

/// A ragged outline, wider than it is high, that is the same each time for one car and one `seed`.
std::vector<Vec2> blotch(const Assembly& car, int seed, Vec2 middle) {
  constexpr int kCorners = 5;
  int draws = seed * (kCorners + 4);
  const auto draw = [&](double low, double high) { return glm::mix(low, high, variation(draws++, car.spec.stats.id)); };
  middle.x += draw(-0.1, 0.1);
  middle.y += draw(-0.05, 0.05);
  const double size = draw(0.05, 0.12);
  const double twist = draw(0, 1);
  std::vector<Vec2> outline;
  for (int i = 0; i < kCorners; ++i) {
    const double angle = 2 * std::numbers::pi * (i + twist + draw(0, 0.5)) / kCorners;
    outline.push_back(middle + size * Vec2(1.7 * std::cos(angle), std::sin(angle)));
  }
  return outline;
}

/// Where water sits: each side of each wheel arch, and on the edges of the bonnet and the boot.
void add_rust(Assembly& car) {
  const Hull& hull = car.hull;
  int seed = 0;
  for (const double end : kBothWays) {
    for (const double side : kBothWays) {
      for (const double way : kBothWays) {
        const double y = hull.axle(end) + way * (hull.arch_radius() + 0.15);
        car.tub.respray(
            through(Axis::X, blotch(car, seed++, {y, hull.sill(y) + 0.08})) & past(Axis::X, side, side * 0.5),
            Finish::Rust);
      }
    }
    const double tip = end * hull.profile().nose.x;
    car.tub.respray(
        through(Axis::Y, blotch(car, seed++, {end * 0.35, hull.belt(tip)})) & past(Axis::Y, end, tip - end * 0.3),
        Finish::Rust);
  }
}

void add_chequers(Assembly& car, double top) {
  constexpr int kSquares = 14;
  constexpr double kRow = 0.09;
  const double from = car.hull.axle(kRear) + 0.3;
  const double step = (car.hull.axle(kFront) - 0.3 - from) / kSquares;
  for (int i = 0; i < kSquares; ++i) {
    const double z = top - kRow * (i % 2);
    car.tub.respray(between(Axis::Z, z, z - kRow) & between(Axis::Y, from + i * step, from + (i + 1) * step),
                    Finish::Accent);
  }
}

}  // namespace

void add_paintwork(Assembly& car) {
  const CarSpec& spec = car.spec;
  const Profile& profile = car.hull.profile();
  const double waist = std::min(profile.cowl.y, profile.deck.y) - 0.16;
  if (spec.has(Extra::Rust)) add_rust(car);
  if (spec.has(Extra::Chequers)) add_chequers(car, waist);
  if (spec.has(Extra::Stripe)) {
    car.tub.respray(
        between(Axis::Z, waist - 0.08, waist) & between(Axis::Y, profile.tail.x + 0.2, car.hull.axle(kFront)),
        Finish::Accent);
  }
  if (spec.has(Extra::TwoTone)) car.tub.respray(past(Axis::Z, -1, waist - 0.2), Finish::Accent);
  if (spec.has(Extra::VinylRoof)) car.cabin.respray({}, Finish::Accent);
  if (!spec.has(Extra::BonnetStripes)) return;
  for (const double side : kBothWays) {
    const Volume stripe = between(Axis::X, side * 0.05, side * 0.25) & past(Axis::Z, 1, car.hull.bumper_height());
    car.tub.respray(stripe, Finish::Accent);
    car.cabin.respray(stripe, Finish::Accent);
  }
}

}  // namespace bitumen::cars
