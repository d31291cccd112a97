#include "pipeline/cars/assembly.hpp"

namespace bitumen::cars {
namespace {

constexpr int kSides = 15;

void add_wheel(Assembly& car, Vec3 hub, double side, Wheels kind, Part part) {
  const double radius = car.spec.stats.wheel_radius;
  const double half = tyre_width(car.spec.stats) / 2;
  const auto turned = [&](std::vector<Vec2> outline) {
    for (Vec2& p : outline) p *= Vec2(radius, half);
    return lathe(outline, hub, {side, 0, 0}, kSides);
  };
  car.add(turned({{0, -1}, {1, -0.9}, {1, 0.65}, {0.88, 1}, {0.64, 0.95}}), Finish::Rubber, part);
  const Finish metal = kind == Wheels::Steel ? Finish::White : kind == Wheels::Alloy ? Finish::Alloy : Finish::Chrome;
  car.add(turned({{0.64, 0.95}, {0.55, 0.8}}), metal, part);
  // Gaps between the spokes show that the wheel is turning.
  const Skin spokes = turned({{0.55, 0.8}, {kind == Wheels::Mag ? 0.2 : 0.38, 0.85}});
  for (size_t i = 0; i < spokes.size(); ++i) {
    const bool gap = kind == Wheels::Mag ? i % 3 != 0 : i % (kind == Wheels::Hubcap ? 5 : 3) == 0;
    car.add({spokes[i]}, gap ? Finish::Shadow : metal, part);
  }
  car.add(turned({{kind == Wheels::Mag ? 0.2 : 0.38, 0.85}, {0, kind == Wheels::Hubcap ? 1.3 : 1}}),
          kind == Wheels::Steel ? Finish::Plastic : metal, part);
}

}  // namespace

void add_wheels(Assembly& car) {
  const CarStats& stats = car.spec.stats;
  size_t index = 0;
  for (const double end : {kFront, kRear}) {
    for (const double side : kBothWays) {
      const Vec3 hub(side * stats.track / 2, car.hull.axle(end), stats.wheel_radius);
      add_wheel(car, hub, side, car.spec.wheels, car.add_part(std::string(kWheelNodes[index++]), hub));
    }
  }
}

}  // namespace bitumen::cars
