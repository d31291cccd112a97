#include "runtime/sim/crumple.hpp"

#include <algorithm>

#include "runtime/sim/pose.hpp"

namespace bitumen::sim {
namespace {

constexpr size_t kBlock = 16;
/// As a share of the spacing. The weights are steep beside a control point, and a panel there folds from about 0.3.
constexpr float kMostTravel = 0.25F;
/// They are steeper still where points crowd, so a long car gets no more travel than one of this shape.
constexpr float kLongestCell = 2;
/// How far a hit is felt, in spacings along the car.
constexpr float kReach = 1.3F;
/// A write-off has this many points at the end of their travel.
constexpr float kWriteOffPoints = 18;
constexpr float kScratchesFrom = 0.35F;

struct Move {
  size_t point;
  glm::vec3 step;
};

glm::vec3 most_travel(const Cage& cage) {
  return min(cage.spacing, kLongestCell * std::min({cage.spacing.x, cage.spacing.y, cage.spacing.z})) * kMostTravel;
}

/// Keeps an offset toward the middle of the car on each axis, and within its travel.
glm::vec3 limited(const Cage& cage, size_t point, glm::vec3 offset) {
  const glm::vec3 inward = sign(round((cage.middle - cage.rest[point]) / cage.spacing));
  return inward * clamp(offset * inward, glm::vec3(0), most_travel(cage));
}

void add_weighted(const Cage& cage, std::span<const Move> moves, Dents& dents) {
  for (int axis = 0; axis < 3; ++axis) {
    std::vector<float>& shifts = dents.shifts[axis];
    shifts.resize(cage.stride);
    for (const Move& move : moves) {
      const float step = move.step[axis];
      if (step == 0) continue;
      const float* weights = cage.weights.data() + move.point * cage.stride;
      for (size_t vertex = 0; vertex < cage.stride; ++vertex) shifts[vertex] += weights[vertex] * step;
    }
  }
}

}  // namespace

Cage make_cage(glm::vec3 low, glm::vec3 high, std::span<const glm::vec3> vertices) {
  constexpr float kNearestSquare = 1e-6F;
  Cage cage{.middle = (low + high) / 2.0F,
            .spacing = (high - low) / glm::vec3(kCageSize - 1),
            .stride = (vertices.size() + kBlock - 1) / kBlock * kBlock};
  for (size_t point = 0; point < kCagePoints; ++point) {
    const glm::vec3 place(point % kCageSize.x, point / kCageSize.x % kCageSize.y, point / kCageSize.x / kCageSize.y);
    cage.rest[point] = low + place * cage.spacing;
  }
  cage.weights.resize(kCagePoints * cage.stride);
  std::vector<float> sums(vertices.size());
  for (size_t point = 0; point < kCagePoints; ++point) {
    for (size_t vertex = 0; vertex < vertices.size(); ++vertex) {
      const glm::vec3 apart = vertices[vertex] - cage.rest[point];
      sums[vertex] += cage.weights[point * cage.stride + vertex] = 1 / (dot(apart, apart) + kNearestSquare);
    }
  }
  for (size_t point = 0; point < kCagePoints; ++point) {
    for (size_t vertex = 0; vertex < vertices.size(); ++vertex)
      cage.weights[point * cage.stride + vertex] /= sums[vertex];
  }
  return cage;
}

void dent(const Cage& cage, glm::vec3 point, glm::vec3 push, Dents& dents) {
  // Metal that is pushed in also buckles toward the middle of the car.
  constexpr float kBuckle = 0.35F;
  std::array<Move, kCagePoints> moves{};
  size_t count = 0;
  float travel = 0;
  for (size_t i = 0; i < kCagePoints; ++i) {
    const float far = distance(cage.rest[i], point) / (kReach * cage.spacing.z);
    if (far < 1) {
      const glm::vec3 buckle = unit(cage.middle - cage.rest[i]) * length(push) * kBuckle;
      const glm::vec3 offset = limited(cage, i, dents.offsets[i] + (push + buckle) * (1 - far * far));
      if (offset != dents.offsets[i]) moves[count++] = {i, offset - dents.offsets[i]};
      dents.offsets[i] = offset;
    }
    travel += length(dents.offsets[i]);
  }
  if (count == 0) return;
  add_weighted(cage, std::span(moves).first(count), dents);
  dents.travel = std::min(1.0F, travel / (kWriteOffPoints * length(most_travel(cage))));
  ++dents.revision;
}

void reshape(const Cage& cage, Dents& dents) {
  std::array<Move, kCagePoints> moves{};
  for (size_t i = 0; i < kCagePoints; ++i) moves[i] = {i, dents.offsets[i]};
  dents.shifts = {};
  if (dents.travel > 0) add_weighted(cage, moves, dents);
}

PaintWear paint_wear(const Dents& dents) {
  constexpr float kMostDullness = 0.55F;
  return {kMostDullness * dents.travel, dents.travel, ramp(dents.travel, kScratchesFrom, 1)};
}

}  // namespace bitumen::sim
