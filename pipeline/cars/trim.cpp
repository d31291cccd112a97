// Lamps, grille, bumpers, plates and mirrors.
#include "pipeline/cars/assembly.hpp"
#include "pipeline/geometry/variation.hpp"

namespace bitumen::cars {
namespace {

/// The strip across an end of the car that holds its lamps.
struct Fascia {
  double end;
  double reach;
  double low;
  double high;
  Volume depth;

  [[nodiscard]] Volume band(double from, double to, double margin) const {
    return depth & between(Axis::X, from, to) & between(Axis::Z, low + margin, high - margin);
  }
};

Fascia fascia_of(const Assembly& car, double end, double tallest) {
  const Hull& hull = car.hull;
  const double y = end * hull.profile().nose.x;
  const double floor = hull.bumper_height() + 0.07;
  const double high = std::max(std::min(hull.belt(y) - 0.035, floor + 0.4), floor + 0.07);
  return {end, hull.half_width(y), std::max(high - tallest, floor), high,
          past(Axis::Y, end, hull.face(end, high) - end * 0.16)};
}

void add_round_lamp(Assembly& car, double x, double z, double radius) {
  const Vec3 at(x, car.hull.face(kFront, z), z);
  constexpr int kSides = 10;
  car.add(lathe(std::array<Vec2, 3>{{{radius, -0.03}, {radius, 0.03}, {radius * 0.82, 0.03}}}, at, {0, 1, 0}, kSides),
          Finish::Chrome);
  car.add(lathe(std::array<Vec2, 2>{{{radius * 0.82, 0.03}, {0, 0.045}}}, at, {0, 1, 0}, kSides), Finish::Headlight);
}

void add_grille(Assembly& car, const Fascia& fascia, double reach) {
  constexpr int kGaps = 4;
  for (int i = 1; i < kGaps; ++i) {
    const double z = glm::mix(fascia.low, fascia.high, static_cast<double>(i) / kGaps);
    const double y = car.hull.face(kFront, z) + 0.004;
    car.add_tube({{-reach, y, z}, {0, y, z}, {reach, y, z}}, {0, 0, 1}, 0.009,
                 car.spec.bumpers == Bumpers::Chrome ? Finish::Chrome : Finish::Alloy);
  }
}

void add_nose(Assembly& car) {
  const Lamps lamps = car.spec.lamps;
  const Fascia fascia = fascia_of(car, kFront, lamps == Lamps::Slim ? 0.13 : 0.2);
  const double reach = fascia.reach;
  const double z = (fascia.low + fascia.high) / 2;
  const double radius = std::clamp((fascia.high - fascia.low) / 2, 0.07, lamps == Lamps::Twin ? 0.078 : 0.1);
  const double grille = lamps == Lamps::Round ? reach - 0.29 : reach - std::min(0.4, reach * 0.5);
  const double dark = reach + (lamps == Lamps::Slim ? 0.05 : -0.03);
  car.tub.colour(fascia.band(-dark, dark, 0), Finish::Shadow);
  if (lamps != Lamps::Slim) add_grille(car, fascia, grille);
  for (const double side : kBothWays) {
    if (lamps == Lamps::Round || lamps == Lamps::Twin) add_round_lamp(car, side * (reach - 0.15), z, radius);
    if (lamps == Lamps::Twin) add_round_lamp(car, side * (reach - 0.31), z, radius);
    if (lamps == Lamps::Square)
      car.tub.colour(fascia.band(side * (grille + 0.03), side * (reach - 0.05), 0.02), Finish::Headlight);
    if (lamps == Lamps::Slim)
      car.tub.colour(fascia.band(side * grille, side * (reach + 0.035), 0.014), Finish::Headlight);
    const double corner = reach + (lamps == Lamps::Slim ? 0.05 : -0.02);
    car.tub.colour(fascia.band(side * corner, side * (reach + 1), 0.02), Finish::Indicator);
  }
}

void add_tail_lights(Assembly& car) {
  const bool upright = car.spec.style >= Style::Wagon;
  const Fascia fascia = fascia_of(car, kRear, upright ? 0.3 : 0.2);
  const double outer = fascia.reach + 0.04;
  const double inner = upright ? fascia.reach - 0.15 : fascia.reach * 0.42;
  if (!upright)
    car.tub.colour(fascia.band(-inner, inner, 0.01),
                   car.spec.bumpers == Bumpers::Chrome ? Finish::Alloy : Finish::Plastic);
  for (const double side : kBothWays) {
    const Volume housing = fascia.band(side * inner, side * outer, 0.01);
    Sheet rim = car.tub.take(housing);
    Sheet lamp = rim.take(grown(housing, -0.015));
    rim.colour({}, Finish::Shadow);
    lamp.colour({}, Finish::TailLight);
    lamp.colour(upright ? past(Axis::Z, 1, glm::mix(fascia.low, fascia.high, 0.66))
                        : past(Axis::X, side, side * (outer - 0.15)),
                Finish::Indicator);
    if (!upright) lamp.colour(past(Axis::X, -side, side * (inner + 0.07)), Finish::White);
    car.tub.add(std::move(rim));
    car.tub.add(std::move(lamp));
  }
}

/// A plate with six marks, which pass for letters from the next car.
void add_plate(Assembly& car, Vec3 at, double end, Part part) {
  constexpr int kMarks = 6;
  car.add_box(at - Vec3(0.18, end * 0.02, 0.055), at + Vec3(0.18, end * 0.008, 0.055), Finish::White, part);
  for (int i = 0; i < kMarks; ++i) {
    const Vec3 mark = at + Vec3((i - 2.5) * 0.048 + (i < kMarks / 2 ? -0.012 : 0.012), end * 0.012, 0);
    const double half = (0.008 + 0.01 * variation(i, car.spec.stats.id)) * end;
    const std::array<Curve, 2> edges = {Curve{mark + Vec3(half, 0, -0.032), mark + Vec3(-half, 0, -0.032)},
                                        Curve{mark + Vec3(half, 0, 0.032), mark + Vec3(-half, 0, 0.032)}};
    car.add(loft(edges, Lofting::Open), Finish::Plate, part);
  }
}

void add_bumper(Assembly& car, double end) {
  constexpr double kHalfDepth = 0.045;
  const Hull& hull = car.hull;
  const Bumpers kind = car.spec.bumpers;
  const double half = kind == Bumpers::Chrome ? 0.042 : kind == Bumpers::Black ? 0.06 : 0.095;
  const double z = hull.bumper_height() - (half - 0.06) * 0.8;
  const double tip = hull.profile().nose.x;
  const double back = std::clamp(end * hull.axle(end) + hull.arch_radius() + 0.07,
                                 tip - (kind == Bumpers::Chrome ? 0.3 : 0.6), tip - 0.1);
  const double corner = glm::mix(tip, back, 0.3);
  const Curve path = across_car({{hull.flank(end * back, z) - 0.02, end * back, z},
                                 {hull.flank(end * corner, z) - 0.015, end * corner, z},
                                 {hull.half_width(tip) - 0.03, end * (tip + 0.005), z},
                                 {hull.half_width(tip) * 0.5, end * (tip + 0.015), z}});
  const std::array<Vec2, 6> section = {{{kHalfDepth, -half * 0.6},
                                        {kHalfDepth, half * 0.6},
                                        {0.015, half},
                                        {-kHalfDepth, half},
                                        {-kHalfDepth, -half},
                                        {0.015, -half}}};

  const Part part = car.detachable(end > 0 ? "bumper_front" : "bumper_rear");
  const Finish finish = kind == Bumpers::Chrome  ? Finish::Chrome
                        : kind == Bumpers::Black ? Finish::Plastic
                                                 : Finish::Paint;
  Sheet bumper(sweep(section, path, {0, 0, 1}), finish, part);
  if (kind == Bumpers::Painted) bumper.colour(between(Axis::Z, z + half * 0.15, z + half * 0.6), Finish::Plastic);
  car.fittings.add(std::move(bumper));
  add_plate(car, {0, end * (tip + 0.015 + kHalfDepth), z}, end, part);
}

void add_mirror(Assembly& car, double side) {
  const double y = car.hull.pillar(kFront, 0).x - 0.13;
  const Vec3 root(side * (car.hull.cabin_half_width(y, 0) - 0.02), y, car.hull.belt(y) + 0.06);
  const double height = car.spec.style >= Style::Bus ? 0.36 : 0.1;
  const Part part = car.detachable(side < 0 ? "mirror_l" : "mirror_r");
  const Finish finish = brightwork(car);
  car.add_box(root, root + Vec3(side * 0.09, 0.03, 0.025), finish, part);
  car.add_box(root + Vec3(side * 0.06, -0.02, 0), root + Vec3(side * 0.21, 0.04, height), finish, part);
}

void add_wiper(Assembly& car, double x) {
  const auto on_glass = [&](double across, double rise) {
    return Vec3(across, car.hull.screen(kFront, rise)) + Vec3(0, 0, 0.012);
  };
  car.add_tube({on_glass(x, 0.1), on_glass(x - 0.36, 0.22)}, {0, 0, 1}, 0.008, Finish::Shadow);
}

/// A bus's destination, over the top of its windscreen.
void add_destination(Assembly& car) {
  const Vec3 at(0, car.hull.screen(kFront, 0.8));
  car.add_box(at - Vec3(0.8, 0.15, 0.14), at + Vec3(0.8, 0.04, 0.14), Finish::Shadow);
  for (const Vec2 word : {Vec2(0.68, 0.4), {0.25, -0.15}, {-0.23, -0.68}}) {
    car.add_box(at + Vec3(word.x, 0.04, -0.06), at + Vec3(word.y, 0.05, 0.06), Finish::Indicator);
  }
}

}  // namespace

void add_trim(Assembly& car) {
  if (car.spec.style == Style::Bus) add_destination(car);
  add_wiper(car, 0.45);
  add_wiper(car, -0.05);
  add_nose(car);
  add_tail_lights(car);
  for (const double way : kBothWays) {
    add_bumper(car, way);
    add_mirror(car, way);
  }
  const double tail = car.hull.profile().tail.x;
  const double z = car.hull.sill(tail) - 0.04;
  car.add_tube({{0.42, tail + 0.5, z}, {0.42, tail - 0.05, z}}, {0, 0, 1}, 0.03, Finish::Alloy,
               car.detachable("exhaust"));
}

}  // namespace bitumen::cars
