// The body with its wheel arches, and all that shows once a panel has gone.
#include <numbers>

#include "pipeline/cars/assembly.hpp"

namespace bitumen::cars {
namespace {

constexpr int kArchFacets = 8;
constexpr double kLiningDepth = 0.022;

/// The (y, z) outline of a wheel arch, from the sill at its front to the sill at its rear.
std::vector<Vec2> arch_outline(const Assembly& car, double end) {
  const Vec2 hub(car.hull.axle(end), car.spec.stats.wheel_radius);
  const double radius = car.hull.arch_radius();
  std::vector<Vec2> outline = {{hub.x + radius + 0.01, car.hull.sill(hub.x + radius)}};
  for (int i = 1; i < kArchFacets; ++i) {
    const double angle = std::numbers::pi * i / kArchFacets;
    outline.push_back(hub + radius * Vec2(std::cos(angle), std::sin(angle)));
  }
  outline.emplace_back(hub.x - radius - 0.01, car.hull.sill(hub.x - radius));
  return outline;
}

void cut_arch(Assembly& car, Sheet& lining, double end, double side) {
  const double inner = side * (car.spec.stats.width / 2 - tyre_width(car.spec.stats) - 0.14);
  std::vector<Vec2> outline = arch_outline(car, end);
  Volume hole = through(Axis::X, outline);
  hole.pop_back();  // it is open below
  hole = hole & past(Axis::X, side, inner);
  car.tub.take(hole);
  lining.take(hole);

  if (side < 0) std::ranges::reverse(outline);
  const Vec2 foot = (outline.front() + outline.back()) / 2.0;
  std::vector<Curve> lip(3);
  std::vector<Curve> well(3);
  for (const Vec2 p : outline) {
    const Vec2 rim = p + glm::normalize(p - foot) * 0.045;
    lip[0].emplace_back(side * (car.hull.flank(rim.x, rim.y) - 0.004), rim);
    lip[1].emplace_back(side * (car.hull.flank(p.x, p.y) + 0.018), glm::mix(p, rim, 0.3));
    lip[2].emplace_back(side * (car.hull.flank(p.x, p.y) + 0.014), p);
    well[1].emplace_back(inner, p);
    well[2].emplace_back(inner, foot);
  }
  well[0] = lip[2];
  car.add(loft(lip, Lofting::Open), Finish::Paint);
  for (const Facet& facet : loft(well, Lofting::Open)) car.add({facet, back_of(facet, 0.01)}, Finish::Shadow);
}

Sheet lining_of(Skin skin) {
  for (Facet& facet : skin) facet = back_of(facet, kLiningDepth);
  return {std::move(skin), Finish::Shadow};
}

void add_seats(Assembly& car) {
  const Hull& hull = car.hull;
  const double y = door_edges(car)[1] + 0.15;
  const double top = hull.belt(y);
  const double reach = hull.half_width(y) - 0.26;
  for (const double side : kBothWays) {
    car.add_box({side * 0.07, y, top - 0.55}, {side * reach, y + 0.48, top - 0.38}, Finish::Upholstery);
    car.add_box({side * 0.07, y - 0.1, top - 0.55}, {side * reach, y, top + 0.1}, Finish::Upholstery);
  }
}

/// The firewall, and a steering wheel on the right.
void add_dashboard(Assembly& car) {
  const double y = car.hull.pillar(kFront, 0).x;
  const double top = car.hull.belt(y) - 0.03;
  const double reach = car.hull.half_width(y) - 0.1;
  car.add_box({0.25 - reach, y, car.hull.sill(y) + 0.03}, {reach - 0.25, y + 0.03, top}, Finish::Plastic);
  car.add_box({-reach, y - 0.2, top - 0.17}, {reach, y, top}, Finish::Plastic);
  const std::array<Vec2, 4> rim = {{{0.17, 0}, {0.155, 0.03}, {0.135, 0}, {0.17, 0}}};
  car.add(lathe(rim, {reach / 2, y - 0.3, top - 0.06}, glm::normalize(Vec3(0, -1, 0.4)), 8), Finish::Alloy);
}

void add_engine(Assembly& car) {
  const Profile& profile = car.hull.profile();
  const double front = profile.nose.x - 0.35;
  const double rear = profile.cowl.x + 0.05;
  if (front - rear < 0.2) return;
  const double top = car.hull.belt(front) - 0.13;
  car.add_box({-0.22, rear, car.hull.sill(front) + 0.05}, {0.22, front, top}, Finish::Alloy);
  car.add(lathe(std::array<Vec2, 3>{{{0.16, 0}, {0.16, 0.06}, {0, 0.07}}}, {0, (front + rear) / 2, top}, {0, 0, 1}, 8),
          Finish::Rust);
}

void add_tray(Assembly& car, Sheet& lining) {
  const Hull& hull = car.hull;
  const double front = hull.profile().deck.x - 0.04;
  const double rear = hull.face(kRear, hull.profile().tail.y) + 0.08;
  const double reach = hull.half_width(rear + 0.2) - 0.11;
  const double floor = car.spec.stats.wheel_radius + hull.arch_radius() + 0.02;
  const Volume hole = between(Axis::Y, front, rear) & between(Axis::X, -reach, reach) & past(Axis::Z, 1, floor);
  car.tub.take(hole);
  lining.take(hole);
  std::vector<Curve> ribs(2);
  const double middle = (front + rear) / 2;
  for (const Vec2 p : {Vec2(reach, rear),
                       {reach, middle},
                       {reach, front},
                       {0, front},
                       {-reach, front},
                       {-reach, middle},
                       {-reach, rear},
                       {0, rear}}) {
    ribs[0].emplace_back(p, hull.belt(p.y) + (p.x == 0 ? Hull::kDeckCrown : 0) + 0.012);
    ribs[1].emplace_back(p, floor);
  }
  for (const Facet& wall : loft(ribs, Lofting::Closed)) {
    const bool tailgate = wall.front().normal.y > 0.9;
    car.add({wall}, Finish::Paint, tailgate ? lid(car, kRear) : Part::Body);
  }
  car.add_box({-reach, rear, floor - 0.01}, {reach, front, floor}, Finish::Plastic);
  // An icebox.
  car.add_box({-0.5, front - 0.5, floor}, {0.05, front - 0.12, floor + 0.3}, Finish::Accent, car.detachable("load"));
  car.add_box({-0.52, front - 0.52, floor + 0.3}, {0.07, front - 0.1, floor + 0.36}, Finish::White,
              car.detachable("load"));
}

/// A box with chamfered top edges, in enough lengths to bend.
Skin rounded_box(double reach, double low, double high, double chamfer, double rear, double front) {
  constexpr int kLengths = 6;
  const std::array<Vec2, 8> section = {{{-reach, low},
                                        {reach, low},
                                        {reach, high - chamfer},
                                        {reach - chamfer * 0.3, high - chamfer * 0.3},
                                        {reach - chamfer, high},
                                        {chamfer - reach, high},
                                        {chamfer * 0.3 - reach, high - chamfer * 0.3},
                                        {-reach, high - chamfer}}};
  Curve path;
  for (int i = 0; i <= kLengths; ++i) path.emplace_back(0, glm::mix(rear, front, static_cast<double>(i) / kLengths), 0);
  return sweep(section, path, {0, 0, 1});
}

void add_cargo_box(Assembly& car) {
  const Profile& profile = car.hull.profile();
  const CarStats& stats = car.spec.stats;
  const double floor = profile.tail.y;
  const double rear = profile.tail.x - 0.01;
  Sheet box(rounded_box(stats.width / 2 + 0.01, floor, stats.height, 0.08, rear, profile.deck.x - 0.06), Finish::White);
  box.colour(between(Axis::Z, floor + 0.5, floor + 0.95), Finish::Accent);
  box.colour(between(Axis::Z, floor + 1.03, floor + 1.15), Finish::Paint);
  car.fittings.add(std::move(box));
  car.tub.colour(past(Axis::Y, kRear, profile.deck.x - 0.06), Finish::Plastic);
  for (const double side : kBothWays) {
    car.add_box({side * 0.015, rear - 0.03, floor + 0.1}, {side * (stats.width / 2 - 0.1), rear, stats.height - 0.14},
                Finish::Alloy, car.detachable(side < 0 ? "boot" : "boot_r"));
  }
}

/// The high roof over a panel van's load, or the air conditioner on a bus.
void add_roof_pod(Assembly& car, double rear, double front, double inset, Finish finish) {
  const double low = std::min(car.hull.eaves(rear), car.hull.eaves(front)) - 0.03;
  const double high = std::max(car.spec.stats.height, low + 0.12);
  std::vector<Curve> ribs;
  // Each rib is so far from the rear to the front, and so much of the full height.
  for (const Vec2 step :
       {Vec2(0, 0), {0.015, 0.8}, {0.05, 1}, {0.3, 1}, {0.55, 1}, {0.76, 1}, {0.86, 0.85}, {1, 0.2}}) {
    const double y = glm::mix(rear, front, step.x);
    const double reach = car.hull.cabin_half_width(y, 0.93) - inset;
    Curve& rib = ribs.emplace_back();
    for (const Vec2 p :
         {Vec2(1, 0), {0.95, 0.6}, {0.87, 0.88}, {0.5, 1}, {-0.5, 1}, {-0.87, 0.88}, {-0.95, 0.6}, {-1, 0}}) {
      rib.emplace_back(-p.x * reach, y, glm::mix(low, high, p.y * step.y));
    }
  }
  car.add(loft(ribs, Lofting::Open), finish);
}

}  // namespace

void add_shell(Assembly& car) {
  const Hull& hull = car.hull;
  car.tub = {hull.tub(Detail::Fine), Finish::Paint};
  car.cabin = {hull.cabin(), Finish::Paint};
  for (Sheet::Piece& piece : car.tub.pieces) {
    if (piece.facet.front().normal.z < -0.9) piece.finish = Finish::Shadow;
  }
  Sheet lining = lining_of(hull.tub(Detail::Coarse));
  const double rear = hull.pillar(kRear, 0).x;
  const double front = hull.pillar(kFront, 0).x;
  const double reach = std::min(hull.cabin_half_width(rear, 0), hull.cabin_half_width(front, 0)) - 0.03;
  const Volume cockpit = between(Axis::Y, rear, front) & between(Axis::X, -reach, reach) &
                         past(Axis::Z, 1, std::min(hull.belt(rear), hull.belt(front)) - 0.1);
  car.tub.take(cockpit);
  lining.take(cockpit);
  for (const double end : kBothWays) {
    for (const double side : kBothWays) cut_arch(car, lining, end, side);
  }
  const Style style = car.spec.style;
  if (style == Style::Ute) add_tray(car, lining);
  if (style == Style::Truck) add_cargo_box(car);
  if (style == Style::PanelVan)
    add_roof_pod(car, hull.pillar(kRear, 1).x - 0.04, hull.pillar(kFront, 1).x - 0.1, 0, Finish::Paint);
  if (style == Style::Bus) add_roof_pod(car, -1.8, 0.8, 0.3, Finish::Alloy);
  car.fittings.add(std::move(lining));
  car.fittings.add(lining_of(hull.cabin()));
  add_seats(car);
  add_dashboard(car);
  add_engine(car);
}

}  // namespace bitumen::cars
