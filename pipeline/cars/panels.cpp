// Doors, lids and windows, cut from the body so that they fit flush.
#include <fmt/core.h>

#include "pipeline/cars/assembly.hpp"

namespace bitumen::cars {
namespace {

constexpr double kSeam = 0.012;
constexpr double kSeal = 0.02;
constexpr double kPanelThickness = 0.015;
/// A car with less room than this beyond a screen has no lid on top there.
constexpr double kLeastLid = 0.45;

bool has_four_doors(Style style) {
  return style == Style::Sedan || style == Style::Wagon || style == Style::PeopleMover;
}

/// Makes a part of what is inside `volume`, with a dark seam round it and a back of its own.
void cut_panel(Assembly& car, Sheet& sheet, const Volume& volume, Part part, Finish finish) {
  Sheet seam = sheet.take(volume);
  Sheet panel = seam.take(grown(volume, -kSeam));
  for (Sheet::Piece& piece : seam.pieces) piece.finish = Finish::Shadow;
  for (Sheet::Piece& piece : panel.pieces) {
    piece.part = part;
    if (piece.finish == Finish::Paint) piece.finish = finish;
    car.add({back_of(piece.facet, kPanelThickness)}, Finish::Plastic, part);
  }
  sheet.add(std::move(seam));
  sheet.add(std::move(panel));
}

/// The side view of all the side windows together, whose foot is at `rise`.
Volume daylight(const Assembly& car, double rise) {
  const Hull& hull = car.hull;
  const Style style = car.spec.style;
  const double thickness = style == Style::Coupe ? 0.2 : style == Style::Sedan || style == Style::Hatch ? 0.12 : 0.05;
  const Vec2 rear_pillar(thickness, 0);
  const Vec2 front_pillar(0.025, 0);
  return through(Axis::X, {hull.pillar(kRear, rise) + rear_pillar * 1.4, hull.pillar(kFront, rise) - front_pillar,
                           hull.pillar(kFront, 0.88) - front_pillar, hull.pillar(kRear, 0.88) + rear_pillar});
}

/// The front or rear view of a screen, whose foot is at `rise`.
Volume screen_volume(const Hull& hull, double end, double rise) {
  constexpr double kHead = 0.88;
  const double share = end > 0 ? 0.91 : 0.82;
  const Vec2 foot(hull.cabin_half_width(hull.pillar(end, 0).x, 0) * share, hull.screen(end, rise).y);
  const Vec2 head(hull.cabin_half_width(hull.pillar(end, kHead).x, kHead) * share, hull.screen(end, kHead).y);
  return through(Axis::Y, {foot, head, {-head.x, head.y}, {-foot.x, foot.y}}) &
         past(Axis::Y, end, hull.pillar(end, 1).x - end * 0.05);
}

void add_door_furniture(Assembly& car, double side, double rear, Part door) {
  const double z = car.hull.belt(rear) - 0.12;
  const double x = car.hull.flank(rear + 0.15, z);
  car.add_box({side * (x - 0.01), rear + 0.08, z - 0.015}, {side * (x + 0.02), rear + 0.22, z + 0.015}, brightwork(car),
              door);
}

/// The two leaves of a bus's door, which is on the kerb side.
void glaze_folding_door(Assembly& car, double front, double rear) {
  const Volume lower = between(Axis::Z, car.hull.sill(front) + 0.15, car.hull.belt(front)) & past(Axis::X, -1, -0.3);
  for (const double edge : {front, rear})
    car.tub.colour(grown(lower & between(Axis::Y, edge, (front + rear) / 2), -0.05), Finish::Glass);
}

void cut_doors(Assembly& car, double side) {
  const std::vector<double> edges = door_edges(car);
  for (size_t i = 1; i < edges.size(); ++i) {
    const Part door = car.detachable(fmt::format("door_{}{}", i == 1 ? 'f' : 'r', side < 0 ? 'l' : 'r'));
    const Finish finish = car.spec.has(Extra::PrimerDoor) && i == 1 && side > 0 ? Finish::Primer : Finish::Paint;
    const Volume slot = between(Axis::Y, edges[i - 1], edges[i]) & past(Axis::X, side, side * 0.3);
    cut_panel(car, car.tub, slot & past(Axis::Z, 1, car.hull.sill(edges[i - 1]) + 0.06), door, finish);
    cut_panel(car, car.cabin, slot & grown(daylight(car, -0.1), kSeal + kSeam), door, finish);
    add_door_furniture(car, side, edges[i], door);
    if (car.spec.style == Style::Bus && side < 0) glaze_folding_door(car, edges[i - 1], edges[i]);
  }
}

void cut_lid(Assembly& car, double end) {
  const Hull& hull = car.hull;
  const Profile& profile = hull.profile();
  const Vec2 tip = end > 0 ? profile.nose : profile.tail;
  const double hinge = hull.screen(end, 0).x;
  const double reach = hull.half_width(tip.x - end * 0.25) - 0.15;
  const Finish finish = end > 0 && car.spec.has(Extra::OddBonnet) ? Finish::Accent : Finish::Paint;
  const Volume middle = between(Axis::X, -reach, reach);
  const Part part = lid(car, end);
  const bool tray = end < 0 && car.spec.style == Style::Ute;
  if (std::abs(tip.x - hinge) > kLeastLid && !tray) {
    const Volume top = past(Axis::Z, 1, std::min(hull.belt(tip.x), hull.belt(hinge)) - 0.025);
    cut_panel(car, car.tub, middle & top & past(Axis::Y, end, hinge + end * 0.03), part, finish);
    return;
  }
  const double from = tray ? hull.face(end, tip.y) + 0.07 : hull.pillar(end, 0).x;
  cut_panel(car, car.tub, middle & past(Axis::Z, 1, hull.bumper_height() + 0.1) & past(Axis::Y, end, from), part,
            finish);
  if (end < 0 && !tray) cut_panel(car, car.cabin, grown(screen_volume(hull, end, -0.1), 0.045), part, finish);
}

void add_window(Assembly& car, const Volume& volume) {
  Sheet window = car.cabin.take(grown(volume, kSeal));
  for (Sheet::Piece& piece : window.pieces) piece.finish = brightwork(car);
  window.colour(volume, Finish::Glass);
  car.cabin.add(std::move(window));
}

/// The y of each pillar between side windows, and of the ends of the row.
std::vector<double> window_edges(const Assembly& car) {
  constexpr double kBusWindow = 1.3;
  constexpr double kLeastWindow = 0.45;
  std::vector<double> edges = door_edges(car);
  const double rear = car.hull.pillar(kRear, 0).x;
  const Style style = car.spec.style;
  edges.front() += 0.5;
  while (style == Style::Bus && edges.back() - rear > 1.5 * kBusWindow) edges.push_back(edges.back() - kBusWindow);
  if (style != Style::PanelVan && style != Style::Sedan && edges.back() - rear > kLeastWindow) edges.push_back(rear);
  return edges;
}

}  // namespace

std::vector<double> door_edges(const Assembly& car) {
  constexpr double kLongDoor = 1.1;
  const Hull& hull = car.hull;
  const double front = hull.pillar(kFront, 0).x + 0.02;
  const double rear = hull.pillar(kRear, 0).x + 0.03;
  const Style style = car.spec.style;
  if (style == Style::Ute || style == Style::Truck) return {front, rear + 0.03};
  if (!has_four_doors(style)) return {front, std::max(front - kLongDoor - (style == Style::Coupe ? 0.1 : 0), rear)};
  const double last = std::clamp(hull.axle(kRear) + 0.1, rear, std::max(rear, front - kLongDoor));
  return {front, glm::mix(front, last, 0.54), last};
}

void cut_panels(Assembly& car) {
  for (const double side : kBothWays) cut_doors(car, side);
  cut_lid(car, kFront);
  if (car.spec.style != Style::Truck) cut_lid(car, kRear);
}

void glaze(Assembly& car) {
  constexpr double kHalfPillar = 0.04;
  const std::vector<double> edges = window_edges(car);
  for (size_t i = 1; i < edges.size(); ++i) {
    add_window(car, daylight(car, 0.08) & between(Axis::Y, edges[i - 1] - kHalfPillar, edges[i] + kHalfPillar));
  }
  for (const double end : kBothWays) add_window(car, screen_volume(car.hull, end, 0.14));
}

}  // namespace bitumen::cars
