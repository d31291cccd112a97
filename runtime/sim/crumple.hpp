#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace bitumen::sim {

inline constexpr glm::ivec3 kCageSize{3, 3, 5};
inline constexpr size_t kCagePoints = 45;

/// The control points round a model, and how each vertex follows them. Every car of the model shares it.
struct Cage {
  std::array<glm::vec3, kCagePoints> rest{};  ///< X varies fastest, then Y
  glm::vec3 middle{0};
  glm::vec3 spacing{0};
  size_t stride = 0;           ///< the number of vertices, rounded up to whole blocks
  std::vector<float> weights;  ///< at `point * stride + vertex`: 1/distance², normalised for each vertex
};

Cage make_cage(glm::vec3 low, glm::vec3 high, std::span<const glm::vec3> vertices);

/// One car's dents.
struct Dents {
  std::array<glm::vec3, kCagePoints> offsets{};  ///< how far each control point has moved
  std::array<std::vector<float>, 3> shifts;      ///< the weighted sum for each axis and vertex; empty until a hit
  float travel = 0;                              ///< the sum of the offsets' lengths, from 0 to 1 for a write-off
  std::uint32_t revision = 0;                    ///< changes whenever the shape does

  /// What to add to a vertex at rest.
  [[nodiscard]] glm::vec3 shift(size_t vertex) const {
    return shifts[0].empty() ? glm::vec3(0) : glm::vec3(shifts[0][vertex], shifts[1][vertex], shifts[2][vertex]);
  }
};

/// Moves the control points near `point` inward along `push`, whose length is the depth. Both are in the car's frame.
void dent(const Cage& cage, glm::vec3 point, glm::vec3 push, Dents& dents);

/// Works out the shifts afresh from the offsets.
void reshape(const Cage& cage, Dents& dents);

/// What damage does to paint, each from 0 to 1.
struct PaintWear {
  float dullness = 0;   ///< how far to mix the colour toward grey
  float roughness = 0;  ///< how far to mix the roughness toward 1
  float scratches = 0;  ///< the strength of a layer that multiplies over the paint
};
PaintWear paint_wear(const Dents& dents);

}  // namespace bitumen::sim
