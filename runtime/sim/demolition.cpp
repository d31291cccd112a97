#include "runtime/sim/demolition.hpp"

#include <algorithm>

#include "runtime/sim/world.hpp"

namespace bitumen::sim {
namespace {

/// A building creaks for this many steps before it gives way, and all that breaks meanwhile is reviewed together.
constexpr std::uint64_t kCreakSteps = 12;
constexpr float kKilogramsPerTonne = 1000;

}  // namespace

Ruin::Ruin(const Structure& structure)
    : statics(structure), standing(structure.graph.cells.size(), true), wear(standing.size()) {}

Ruin& Demolition::ruin_of(std::uint32_t structure) {
  return ruins_.try_emplace(structure, structures_.all()[structure]).first->second;
}

bool Demolition::stands(CellId id) const {
  const auto ruin = ruins_.find(id.structure);
  return ruin == ruins_.end() || ruin->second.standing[id.cell];
}

float Demolition::strength_left(CellId id) const {
  const auto ruin = ruins_.find(id.structure);
  return structures_.all()[id.structure].strength(id.cell) - (ruin == ruins_.end() ? 0 : ruin->second.wear[id.cell]);
}

std::optional<RayHit> Demolition::cast(glm::vec3 from, glm::vec3 to) const {
  return structures_.cast(from, to, [this](CellId id) { return stands(id); });
}

void Demolition::each_face(const Bounds& query, const FaceVisitor& visit) const {
  structures_.each_in(query, [&](CellId id) {
    if (!stands(id)) return;
    const Cell& cell = structures_.cell(id);
    const auto half = [&](int axis) { return cell.axis(axis % 3) * (cell.size[axis % 3] / 2); };
    // A body can meet only the faces that look toward its middle.
    const glm::vec3 seen_from = cell.to_own((query.low + query.high) / 2.0F - cell.centre);
    for (int axis = 0; axis < 3; ++axis) {
      if (std::abs(seen_from[axis]) < cell.size[axis] / 2) continue;
      const glm::vec3 middle = cell.centre + half(axis) * std::copysign(1.0F, seen_from[axis]);
      const glm::vec3 diagonal = half(axis + 1) + half(axis + 2);
      const glm::vec3 other = half(axis + 1) - half(axis + 2);
      visit({middle - diagonal, middle + other, middle + diagonal});
      visit({middle + diagonal, middle - other, middle - diagonal});
    }
  });
}

void Demolition::remove(CellId id, Toll& toll) {
  const Structure& structure = structures_.all()[id.structure];
  Ruin& ruin = ruin_of(id.structure);
  ruin.standing[id.cell] = false;
  ruin.revision = ++revision_;
  toll.kilograms += structure.mass(id.cell);
  toll.dollars += structure.dollars(id.cell);
  toll.middle = mix(toll.middle, structures_.cell(id).centre, structure.mass(id.cell) / toll.kilograms);
}

void Demolition::knock_out(CellId id, glm::vec3 velocity, BodyId culprit, Toll& toll) {
  remove(id, toll);
  debris_.launch(id, {structures_.cell(id).centre}, velocity);
  Ruin& ruin = ruin_of(id.structure);
  if (!ruin.review_at) ruin.review_at = steps_ + kCreakSteps;
  ruin.culprit = culprit;
  ruin.wound = toll.middle;
}

void Demolition::strike(CellId id, float joules, glm::vec3 velocity, BodyId culprit, Toll& toll) {
  if (joules >= strength_left(id)) return knock_out(id, velocity, culprit, toll);
  ruin_of(id.structure).wear[id.cell] += joules;
}

void Demolition::report(World& world, EventKind kind, BodyId culprit, const Toll& toll) {
  if (toll.kilograms == 0) return;
  world.add_event({kind, culprit, kNobody, toll.middle, kUp, toll.kilograms / kKilogramsPerTonne, 0, toll.dollars});
}

void Demolition::feel(World& world, const Charge& charge) {
  constexpr float kThrow = 14;  // metres a second, at its centre
  constexpr float kLift = 0.5F;
  Toll toll;
  structures_.each_in(Bounds::around(charge.centre, charge.reach), [&](CellId id) {
    const Cell& cell = structures_.cell(id);
    const float share = ramp(cell.gap_to(charge.centre), charge.reach, 0);
    if (!(share > 0) || !stands(id)) return;
    const glm::vec3 velocity = (unit(cell.centre - charge.centre) + kUp * kLift) * (kThrow * share);
    strike(id, kChargeJoules * charge.power * share * share, velocity, charge.owner, toll);
  });
  report(world, EventKind::Break, charge.owner, toll);
}

std::vector<Contact> Demolition::step(World& world) {
  std::vector<Contact> contacts;
  ++steps_;
  for (const Charge& charge : charges_) feel(world, charge);
  charges_.clear();
  if (structures_.all().empty()) return contacts;
  for (Car& car : world.edit_cars()) {
    if (!car.body.held) ram(world, car.body, contacts);
  }
  const auto due = std::ranges::min_element(
      ruins_, {}, [](const auto& entry) { return entry.second.review_at.value_or(UINT64_MAX); });
  if (due != ruins_.end() && due->second.review_at.value_or(UINT64_MAX) <= steps_ && sections_.size() < kMostSections) {
    review(world, due->first, due->second);
  }
  for (Section& section : sections_) sink(world, section);
  std::erase_if(sections_, [](const Section& section) { return section.cells.empty(); });
  debris_.step(world, *this, contacts);
  return contacts;
}

}  // namespace bitumen::sim
