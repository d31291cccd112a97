#include "runtime/viewer/ruins.hpp"

#include <algorithm>

#include "runtime/viewer/effects.hpp"

namespace bitumen::viewer {
namespace {

constexpr Spray kPuff{{196, 188, 172, 70}, {0.5, 1.9}, 1.6, 2.6, 0.3, 1.8};
constexpr Spray kCloud{{176, 167, 152, 84}, {1.6, 6.5}, 5, 3.6, 1.1, 0.7};
constexpr Spray kGrit{{104, 98, 90, 255}, {0.1, 0.08}, 1.1, 5, -sim::kGravity, 0.3};

/// A section's mesh is made again each time that it has lost this many cells, which by then are mostly under the dust.
constexpr size_t kCellsBetweenMeshes = 16;

std::vector<std::reference_wrapper<const Breakable>> breakables_of(const Frame& frame) {
  std::vector<std::reference_wrapper<const Breakable>> all;
  for (const Scenery* scenery : frame.sceneries)
    all.insert(all.end(), scenery->breakables.begin(), scenery->breakables.end());
  return all;
}

/// The air that a sinking section drives out from under it, if one is near.
std::optional<glm::vec3> draught_at(const sim::World& world, glm::vec3 point) {
  constexpr float kReach = 30;
  constexpr float kSpeed = 8;
  for (const sim::Section& section : world.demolition().sections()) {
    const glm::vec3 out = sim::flat(point - section.pivot);
    if (length(out) < kReach) return sim::unit(out) * kSpeed + kUp;
  }
  return std::nullopt;
}

}  // namespace

template <class Draft>
const Mesh& Ruins::Kept::at(std::uint32_t wanted, const Draft& add_to_draft) {
  if (std::exchange(version, wanted) == wanted && mesh) return *mesh;
  MeshDraft draft;
  add_to_draft(draft);
  return mesh.emplace(draft);
}

void Ruins::add_fragments(MeshDraft& draft, std::span<const sim::Fragment> fragments, float share) const {
  for (const sim::Fragment& fragment : fragments) {
    const auto shards = shards_.find(fragment.id.structure);
    if (shards == shards_.end()) continue;
    shards->second.add_fragment(draft, fragment.id.cell, blend(fragment.last_pose, fragment.pose, share));
  }
}

void Ruins::add_to(Frame& frame, const sim::World& world, float share) {
  const sim::Demolition& demolition = world.demolition();
  const std::vector<sim::Structure>& structures = world.level().structures.all();
  const auto show = [&](const Mesh& mesh, const sim::Pose& pose = {}) {
    if (!mesh.box().empty()) frame.actors.push_back({&mesh, {pose.matrix()}});
  };
  for (const Breakable& breakable : breakables_of(frame)) {
    const auto ruin = std::ranges::find_if(demolition.ruins(), [&](const auto& entry) {
      return entry.second.revision > 0 && structures[entry.first].node == breakable.node;
    });
    if (ruin == demolition.ruins().end()) {
      show(breakable.whole);
      continue;
    }
    const Shards& shards = shards_.try_emplace(ruin->first, structures[ruin->first], breakable.draft).first->second;
    show(standing_[ruin->first].at(ruin->second.revision,
                                   [&](MeshDraft& draft) { shards.add_standing(draft, ruin->second.standing); }));
  }

  std::erase_if(sections_, [&](const auto& entry) {
    return std::ranges::count(demolition.sections(), entry.first, &sim::Section::serial) == 0;
  });
  for (const sim::Section& section : demolition.sections()) {
    if (!shards_.contains(section.structure)) continue;
    const auto add_cells = [&](MeshDraft& draft) {
      for (const std::uint32_t cell : section.cells) shards_.at(section.structure).add_cell(draft, cell);
    };
    // Between steps it turns about its pivot, and not about the level's origin.
    const sim::Pose about = blend(sim::Pose{section.last_pose.to_world(section.pivot), section.last_pose.rotation},
                                  {section.pose.to_world(section.pivot), section.pose.rotation}, share);
    show(sections_[section.serial].at(section.cells.size() / kCellsBetweenMeshes, add_cells),
         {about.to_world(-section.pivot), about.rotation});
  }

  const sim::Debris& debris = demolition.debris();
  if (!debris.flying().empty()) {
    show(flying_.at(flying_.version + 1, [&](MeshDraft& draft) { add_fragments(draft, debris.flying(), share); }));
  }
  if (!debris.rubble().empty()) {
    show(rubble_.at(debris.rubble_revision(), [&](MeshDraft& draft) { add_fragments(draft, debris.rubble(), 1); }));
  }
}

void raise_dust(Effects& effects, const sim::World& world) {
  constexpr float kHeavyTonnes = 30;
  constexpr float kHardLanding = 12;  // metres a second
  for (const sim::Event& event : world.events()) {
    if (event.kind == sim::EventKind::Break) {
      const float size = std::sqrt(sim::ramp(event.strength, 0, kHeavyTonnes));
      effects.emit(kPuff, event.position, kUp, 3 + 22 * size);
      effects.emit(kGrit, event.position, kUp * 3.F, 15 + 90 * size);
    }
    if (event.kind != sim::EventKind::Rubble) continue;
    const float force = sim::ramp(event.strength, 0, kHardLanding);
    if (const std::optional<glm::vec3> draught = draught_at(world, event.position)) {
      effects.emit(kCloud, event.position, *draught, 0.25F + 0.45F * force);
    } else {
      effects.emit(kPuff, event.position, kUp, 0.4F * force);
    }
    effects.emit(kGrit, event.position, kUp * 3.F, 1);
  }
}

}  // namespace bitumen::viewer
