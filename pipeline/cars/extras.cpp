// What owners bolt on. Nearly all of it comes off again.
#include <fmt/core.h>

#include "pipeline/cars/assembly.hpp"

namespace bitumen::cars {
namespace {

constexpr Vec3 kAcross{1, 0, 0};
constexpr Vec3 kAhead{0, 1, 0};
constexpr Vec3 kUp{0, 0, 1};
constexpr double kRackHeight = 0.08;

/// The top of the roof, `share` of the way from its front to its rear.
Vec3 on_roof(const Assembly& car, double share) {
  const double y = glm::mix(car.hull.pillar(kFront, 1).x, car.hull.pillar(kRear, 1).x, share);
  return {0, y, car.hull.eaves(y) + Hull::kRoofCrown};
}

Vec3 on_rack(const Assembly& car, double share) {
  return {0, on_roof(car, share).y, car.spec.stats.height + kRackHeight};
}

/// An upright hoop across the car, whose top is at `top`.
void add_hoop(Assembly& car, Vec3 top, double reach, double foot, double radius, Finish finish, Part part) {
  const double bend = std::min((top.z - foot) / 2, 0.1);
  const Curve path =
      across_car({{reach, top.y, foot}, {reach - 0.02, top.y, top.z - bend}, {reach - 0.02 - bend, top.y, top.z}});
  car.add_tube(path, kAhead, radius, finish, part);
}

void add_roof_rack(Assembly& car) {
  for (const double share : {0.15, 0.85}) {
    const Vec3 top = on_rack(car, share);
    add_hoop(car, top, car.hull.cabin_half_width(top.y, 1), car.hull.eaves(top.y) - 0.02, 0.02, Finish::Plastic,
             car.detachable("roof_rack"));
  }
}

void add_surfboard(Assembly& car) {
  const Vec3 middle = on_rack(car, 0.5) + Vec3(0.12, 0, 0.05);
  std::vector<Curve> ribs;
  for (const Vec2 p : {Vec2(0, -1.15), {0.17, -1.1}, {0.27, -0.4}, {0.27, 0.3}, {0.17, 0.9}, {0, 1.2}}) {
    const Vec3 at = middle + kAhead * p.y;
    ribs.push_back({at + kAcross * p.x, at - kUp * p.x * 0.12, at - kAcross * p.x, at + kUp * p.x * 0.12});
  }
  const Part part = car.detachable("surfboard");
  Sheet board(loft(ribs, Lofting::Closed), Finish::White, part);
  board.colour(between(Axis::X, middle.x - 0.05, middle.x + 0.05), Finish::Indicator);
  car.fittings.add(std::move(board));
  car.add_box(middle + Vec3(-0.008, -1, 0), middle + Vec3(0.008, -0.88, 0.15), Finish::Plastic, part);
}

void add_ladder(Assembly& car) {
  constexpr int kRungsEachWay = 3;
  const Vec3 middle = on_rack(car, 0.5) + kUp * 0.045;
  const Part part = car.detachable("ladder");
  for (const double side : kBothWays) {
    car.add_box(middle + Vec3(side * 0.18, -1.3, -0.03), middle + Vec3(side * 0.21, 1.3, 0.03), Finish::Alloy, part);
  }
  for (int i = -kRungsEachWay; i <= kRungsEachWay; ++i) {
    const Vec3 at = middle + kAhead * (i * 0.36);
    car.add_tube({at - kAcross * 0.18, at + kAcross * 0.18}, kUp, 0.02, Finish::Alloy, part);
  }
}

void add_bull_bar(Assembly& car) {
  const Vec2 nose = car.hull.profile().nose;
  const double foot = car.hull.bumper_height();
  const double top = std::min(nose.y, foot + 0.6);
  const Part part = car.detachable("bull_bar");
  add_hoop(car, {0, nose.x + 0.09, top + 0.1}, 0.36, foot, 0.036, Finish::Alloy, part);
  add_hoop(car, {0, nose.x + 0.08, top}, car.hull.half_width(nose.x), foot, 0.03, Finish::Alloy, part);
}

void add_roll_bar(Assembly& car) {
  const double y = car.hull.profile().deck.x - 0.1;
  add_hoop(car, {0, y, car.hull.eaves(y) + 0.03}, car.hull.half_width(y) - 0.14, car.hull.belt(y) - 0.1, 0.04,
           Finish::Chrome, car.detachable("roll_bar"));
}

void add_louvres(Assembly& car) {
  constexpr int kSlats = 6;
  const std::array<Vec2, 4> section = {{{-0.045, -0.004}, {0.045, 0.004}, {0.045, 0.016}, {-0.045, 0.008}}};
  for (int i = 0; i < kSlats; ++i) {
    const double rise = 0.2 + 0.66 * i / (kSlats - 1);
    const Vec3 middle = Vec3(0, car.hull.screen(kRear, rise)) + Vec3(0, -0.04, 0.01);
    const double edge = car.hull.pillar(kRear, rise).x;
    const Vec3 wing(car.hull.cabin_half_width(edge, rise) * 0.84, (edge - middle.y) * 0.35, 0);
    car.add(sweep(section, std::array{middle + wing * Vec3(-1, 1, 1), middle, middle + wing}, kUp), Finish::Plastic,
            car.detachable(fmt::format("louvre_{}", i + 1)));
  }
}

void add_spoiler(Assembly& car) {
  const Hull& hull = car.hull;
  const bool on_boot = hull.profile().deck.x - hull.profile().tail.x > 0.35;
  const double y = on_boot ? hull.profile().tail.x + 0.2 : hull.profile().roof_rear.x;
  const double base = on_boot ? hull.belt(y) : hull.eaves(y) - 0.08;
  const double reach = hull.cabin_half_width(y, on_boot ? 0 : 1) - 0.03;
  const Part part = car.detachable("spoiler");
  const std::array<Vec2, 3> section = {{{-0.14, 0.045}, {0.1, -0.015}, {0.09, 0.015}}};
  car.add(sweep(section, std::array<Vec3, 3>{{{-reach, y, base + 0.13}, {0, y, base + 0.14}, {reach, y, base + 0.13}}},
                kUp),
          Finish::Accent, part);
  for (const double side : kBothWays) {
    car.add_box({side * reach * 0.7, y, base}, {side * (reach * 0.7 + 0.03), y + 0.08, base + 0.135}, Finish::Accent,
                part);
  }
}

void add_scoop(Assembly& car) {
  const double y = glm::mix(car.hull.profile().cowl.x, car.hull.profile().nose.x, 0.5);
  const double z = car.hull.belt(y) + Hull::kDeckCrown;
  car.add_box({-0.2, y - 0.35, z - 0.03}, {0.2, y, z + 0.085}, Finish::Accent, lid(car, kFront));
  car.add_box({-0.17, y, z + 0.01}, {0.17, y + 0.008, z + 0.07}, Finish::Shadow, lid(car, kFront));
}

void add_sun_visor(Assembly& car) {
  const Vec3 middle = Vec3(0, car.hull.screen(kFront, 1)) + Vec3(0, 0.1, -0.01);
  const Vec3 wing(car.hull.cabin_half_width(middle.y, 1), -0.08, -0.015);
  const std::array<Vec2, 3> section = {{{-0.13, 0.01}, {0.14, -0.05}, {0.02, 0.015}}};
  car.add(sweep(section, std::array{middle + wing * Vec3(-1, 1, 1), middle, middle + wing}, kUp), Finish::Accent,
          car.detachable("sun_visor"));
}

void add_coat_hanger(Assembly& car) {
  const double y = car.hull.profile().cowl.x + 0.1;
  const Vec3 root(0.1 - car.hull.half_width(y), y, car.hull.belt(y));
  const Vec3 neck = root + kUp * 0.25;
  car.add_tube({root, neck, neck + Vec3(0.13, 0, 0.16), neck + kUp * 0.36, neck + Vec3(-0.13, 0, 0.16), neck}, kAhead,
               0.007, Finish::Alloy, car.detachable("aerial"));
}

void add_tow_bar(Assembly& car) {
  const double y = car.hull.profile().tail.x;
  const double z = car.hull.sill(y) - 0.03;
  car.add_box({-0.03, y + 0.2, z - 0.02}, {0.03, y - 0.18, z + 0.01}, Finish::Plastic);
  car.add(lathe(std::array<Vec2, 3>{{{0.012, 0}, {0.03, 0.06}, {0, 0.09}}}, {0, y - 0.15, z}, kUp, 6), Finish::Chrome);
}

void add_taxi_sign(Assembly& car) {
  const Vec3 at = on_roof(car, 0.35);
  car.add_box(at - Vec3(0.2, 0.06, 0.02), at + Vec3(0.2, 0.06, 0.13), Finish::Headlight, car.detachable("taxi_sign"));
}

void add_light_bar(Assembly& car) {
  const Vec3 at = on_roof(car, 0.35);
  const Part part = car.detachable("light_bar");
  car.add_box(at - Vec3(0.52, 0.08, 0.04), at + Vec3(0.52, 0.08, 0.03), Finish::Plastic, part);
  for (const double side : kBothWays) {
    car.add_box(at + Vec3(side * 0.08, -0.1, 0.03), at + Vec3(side * 0.55, 0.1, 0.13),
                side < 0 ? Finish::BlueBeacon : Finish::RedBeacon, part);
  }
}

}  // namespace

void add_extras(Assembly& car) {
  constexpr std::array<std::pair<Extra, void (*)(Assembly&)>, 12> kMakers = {{{Extra::Surfboard, add_surfboard},
                                                                              {Extra::Ladder, add_ladder},
                                                                              {Extra::BullBar, add_bull_bar},
                                                                              {Extra::RollBar, add_roll_bar},
                                                                              {Extra::Louvres, add_louvres},
                                                                              {Extra::Spoiler, add_spoiler},
                                                                              {Extra::Scoop, add_scoop},
                                                                              {Extra::SunVisor, add_sun_visor},
                                                                              {Extra::CoatHanger, add_coat_hanger},
                                                                              {Extra::TowBar, add_tow_bar},
                                                                              {Extra::TaxiSign, add_taxi_sign},
                                                                              {Extra::LightBar, add_light_bar}}};
  const CarSpec& spec = car.spec;
  if (spec.has(Extra::RoofRack) || spec.has(Extra::Surfboard) || spec.has(Extra::Ladder)) add_roof_rack(car);
  for (const auto& [extra, make] : kMakers) {
    if (spec.has(extra)) make(car);
  }
}

}  // namespace bitumen::cars
