#include <algorithm>

#include "runtime/sim/demolition.hpp"
#include "runtime/sim/world.hpp"

/// How cells fall once nothing holds them up.
namespace bitumen::sim {
namespace {

/// So few cells fall each by itself.
constexpr size_t kLargestTumble = 40;
/// A section sinks more slowly than its fragments fall, since it has to crush what is under it. So they pour past it.
constexpr float kSinking = 0.33F * kGravity;
constexpr float kTipping = 0.014F;  // radians after one second, growing as the square of time
/// What is crushed leaves this much of the pool to what pours down the faces.
constexpr size_t kKeptForFaces = Debris::kMostFlying / 2;

}  // namespace

void Demolition::review(World& world, std::uint32_t structure, Ruin& ruin) {
  constexpr float kBurst = 6;
  const Structure& built = structures_.all()[structure];
  Toll toll;
  Statics::Cells falling;
  const auto strand = [&] {
    for (const std::uint32_t cell : ruin.statics.stranded(ruin.standing)) {
      remove({structure, cell}, toll);
      falling.push_back(cell);
    }
  };
  strand();
  const Statics::Cells crushed = ruin.statics.overloaded(ruin.standing);
  Toll burst;
  for (const std::uint32_t cell : crushed) remove({structure, cell}, burst);
  for (const std::uint32_t cell : crushed) {
    const glm::vec3 centre = built.graph.cells[cell].centre;
    const float speed = crushed.size() > kLargestTumble / 4 ? kBurst : 1;
    debris_.launch({structure, cell}, {centre}, unit(flat(centre - burst.middle)) * speed);
  }
  if (!crushed.empty()) strand();
  // Another layer may be overloaded in what is left.
  ruin.review_at = crushed.empty() ? std::nullopt : std::optional(steps_ + 1);
  report(world, EventKind::Break, ruin.culprit, burst);
  report(world, EventKind::Collapse, ruin.culprit, toll);
  if (falling.size() > kLargestTumble) return let_fall(world, structure, std::move(falling), toll.middle, ruin.wound);
  for (const std::uint32_t cell : falling) debris_.launch({structure, cell}, {built.graph.cells[cell].centre}, {});
}

void Demolition::let_fall(const World& world, std::uint32_t structure, Statics::Cells cells, glm::vec3 middle,
                          glm::vec3 wound) {
  const Structure& built = structures_.all()[structure];
  const auto bottom_of = [&](std::uint32_t cell) { return built.graph.cells[cell].bottom(); };
  const glm::vec3 pivot(middle.x, bottom_of(std::ranges::min(cells, {}, bottom_of)), middle.z);
  const float foot = built.grid.extent().low.y;
  const auto ground = world.level().solids.cast(pivot + kUp, {pivot.x, foot, pivot.z});
  sections_.push_back({.serial = revision_,
                       .structure = structure,
                       .cells = std::move(cells),
                       .pivot = pivot,
                       .lean = unit(flat(wound - middle)),
                       .ground = ground ? ground->point.y : foot});
}

void Demolition::shed(Section& section, size_t index, glm::vec3 velocity, float outward) {
  const CellId id{section.structure, section.cells[index]};
  const glm::vec3 centre = structures_.cell(id).centre;
  debris_.launch(id, {section.pose.to_world(centre), section.pose.rotation},
                 velocity + unit(flat(centre - section.pivot)) * outward);
}

/// One cell in each step comes off a face: of a few, the one that is farthest out.
void Demolition::peel(Section& section, float speed) {
  constexpr int kTries = 4;
  if (section.cells.empty() || debris_.flying().size() == Debris::kMostFlying) return;
  const auto how_far_out = [&](size_t index) {
    return length(flat(structures_.cell({section.structure, section.cells[index]}).centre - section.pivot));
  };
  size_t chosen = random_.below(section.cells.size());
  for (int i = 1; i < kTries; ++i)
    chosen = std::ranges::max(chosen, random_.below(section.cells.size()), {}, how_far_out);
  shed(section, chosen, kUp * -speed, random_.between(1.5F, 4));
  section.cells.erase(section.cells.begin() + static_cast<std::ptrdiff_t>(chosen));
}

void Demolition::sink(World& world, Section& section) {
  constexpr float kCrushHeight = 1;
  const float seconds = section.seconds += kStep;
  const float speed = kSinking * seconds;
  section.last_pose = section.pose;
  section.pose.rotation = normalize(glm::angleAxis(kTipping * seconds * seconds, cross(kUp, section.lean)));
  section.pose.position = section.pivot - section.pose.rotation * section.pivot - kUp * (speed * seconds / 2);
  peel(section, speed);

  const Structure& built = structures_.all()[section.structure];
  const Ruin& ruin = ruin_of(section.structure);
  float highest = -INFINITY;
  for (size_t cell = 0; cell < ruin.standing.size(); ++cell) {
    if (ruin.standing[cell]) highest = std::max(highest, built.graph.cells[cell].top());
  }
  Toll toll;
  size_t kept = 0;
  for (size_t index = 0; index < section.cells.size(); ++index) {
    const std::uint32_t cell = section.cells[index];
    const glm::vec3 at = section.pose.to_world(built.graph.cells[cell].centre);
    bool crushed = at.y < section.ground + kCrushHeight;
    if (!crushed && at.y < highest) {
      built.grid.each_in(Bounds::around(at, 0), [&](std::uint32_t under) {
        if (!ruin.standing[under] || built.graph.cells[under].gap_to(at) > 0) return;
        strike({section.structure, under}, built.mass(cell) * speed * speed / 2, {}, ruin.culprit, toll);
        crushed = true;
      });
    }
    if (!crushed) {
      section.cells[kept++] = cell;
      continue;
    }
    debris_.land(world, at, speed);
    if (debris_.flying().size() + kKeptForFaces >= Debris::kMostFlying) continue;
    shed(section, index, kUp * random_.between(0, speed / 3), random_.between(0, speed / 2));
  }
  section.cells.resize(kept);
  report(world, EventKind::Break, ruin.culprit, toll);
}

}  // namespace bitumen::sim
