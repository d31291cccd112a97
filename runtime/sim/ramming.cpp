#include <algorithm>

#include "runtime/sim/demolition.hpp"
#include "runtime/sim/world.hpp"

/// How a car breaks the cells that it is about to hit.
namespace bitumen::sim {
namespace {

/// Metres a second, below which a car only leans on a wall.
constexpr float kGentlest = 2.5F;
/// Metres round the car that it clears, so that it fits its own hole.
constexpr float kClearance = 0.12F;
/// A car that is less far than this into a wall meets its face, and not the end of the next cell.
constexpr float kGraze = 0.25F;
/// The car's engine and tyres act after this is worked out, so it looks further than one step.
constexpr float kLookAhead = 1.5F * kStep;

struct Touch {
  CellId id;
  glm::vec3 normal{0};  ///< out of the cell
  float closing = 0;
  float strength = 0;
};

float reach_of(const Body& car, glm::vec3 way) {
  return dot(abs(conjugate(car.pose.rotation) * way), car.high - car.low) / 2;
}

/// The face of a cell that a car is about to meet, as the normal of that face.
std::optional<glm::vec3> face_met(const Body& car, const Cell& cell) {
  const glm::vec3 apart = car.middle() - cell.centre;
  const glm::vec3 move = car.velocity * kLookAhead;
  const auto gap = [&](glm::vec3 way) { return std::abs(dot(apart, way)) - cell.reach(way) - reach_of(car, way); };
  for (const glm::vec3 way : {cell.along, kUp, cell.across(), car.pose.right(), car.pose.up(), car.pose.forward()}) {
    const float nearing = std::max(0.0F, dot(move, way) * (dot(apart, way) < 0 ? 1.0F : -1.0F));
    if (gap(way) > nearing + kClearance) return std::nullopt;
  }
  glm::vec3 normal = cell.axis(cell.thinnest());
  if (gap(normal) < -kGraze) {
    normal = std::ranges::max(std::array{cell.along, kUp, cell.across()}, {}, gap);
  }
  return dot(apart, normal) < 0 ? -normal : normal;
}

}  // namespace

/// Some of the cells round a new hole crumble too, and drop on the side from which it was made.
void Demolition::spall(glm::vec3 normal, float most_joules, BodyId culprit, Toll& toll) {
  constexpr float kReach = 1.7F;
  constexpr float kDrop = 2.5F;
  const glm::vec3 hole = toll.middle;
  structures_.each_in(Bounds::around(hole, kReach), [&](CellId id) {
    const Cell& cell = structures_.cell(id);
    const bool in_that_wall = std::abs(dot(cell.centre - hole, normal)) < kGraze;
    if (!stands(id) || !in_that_wall || strength_left(id) > most_joules || random_.below(3) == 0) return;
    if (cell.gap_to(hole) < kReach) knock_out(id, normal * kDrop, culprit, toll);
  });
}

void Demolition::ram(World& world, Body& car, std::vector<Contact>& contacts) {
  constexpr std::uint64_t kBraceSteps = 10;
  /// Of the broken cells' mass, which the car has to shove along.
  constexpr float kShoved = 0.05F;
  constexpr float kAlike = 1.1F;
  constexpr float kLoft = 2.5F;
  if (car.speed() < kGentlest) return;
  std::vector<Touch> touches;
  structures_.each_in(Bounds::around(car.middle(), car.radius() + car.speed() * kLookAhead), [&](CellId id) {
    const std::optional<glm::vec3> normal = stands(id) ? face_met(car, structures_.cell(id)) : std::nullopt;
    if (!normal || -dot(car.velocity, *normal) < kGentlest || ruin_of(id.structure).braced_until > steps_) return;
    touches.push_back({id, *normal, -dot(car.velocity, *normal), strength_left(id)});
  });
  if (touches.empty()) return;

  // The weakest go first, for as long as the car's energy lasts. The rest share what is left of it, and stop the car.
  std::ranges::sort(touches, {}, [](const Touch& touch) { return std::pair(touch.strength, touch.id); });
  const Touch hardest = std::ranges::max(touches, {}, &Touch::closing);
  float energy = car.mass * hardest.closing * hardest.closing / 2;
  Toll toll;
  auto touch = touches.begin();
  for (; touch != touches.end() && touch->strength <= energy; ++touch) {
    energy -= touch->strength;
    knock_out(touch->id, car.velocity * random_.between(0.4F, 0.9F) + kUp * kLoft, car.id, toll);
  }
  for (const Touch& stopper : std::span(touch, touches.end())) {
    Ruin& ruin = ruin_of(stopper.id.structure);
    ruin.wear[stopper.id.cell] += energy / static_cast<float>(touches.end() - touch);
    ruin.braced_until = steps_ + kBraceSteps;
  }
  if (toll.kilograms == 0) return;
  const float lost =
      hardest.closing - std::sqrt(2 * energy / car.mass) * car.mass / (car.mass + kShoved * toll.kilograms);
  car.velocity += hardest.normal * lost;
  const glm::vec3 point = car.pose.to_world(clamp(car.pose.to_local(toll.middle), car.low, car.high));
  contacts.push_back({car.id, kNobody, point, hardest.normal, lost});
  if (touch == touches.end()) spall(hardest.normal, touches.back().strength * kAlike, car.id, toll);
  report(world, EventKind::Break, car.id, toll);
}

}  // namespace bitumen::sim
