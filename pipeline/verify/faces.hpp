#pragma once

#include <algorithm>
#include <glm/geometric.hpp>
#include <optional>
#include <span>

#include "formats/buckets.hpp"
#include "formats/glb_reader.hpp"

namespace bitumen::verify {

using Corners = std::array<glm::dvec3, 3>;

inline Corners corners_of(const Model::Face& face) { return {face.corners[0], face.corners[1], face.corners[2]}; }

enum class Lie : std::uint8_t { Floor, Wall, Ceiling };

inline Lie lie_of(const Corners& corners) {
  constexpr double kLeastUpward = 0.3;
  const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  if (normal.y * normal.y <= kLeastUpward * kLeastUpward * glm::dot(normal, normal)) return Lie::Wall;
  return normal.y > 0 ? Lie::Floor : Lie::Ceiling;
}

/// Where a triangle meets an upright plane of constant z: its ends, the lesser x first.
struct Cut {
  glm::dvec3 from;
  glm::dvec3 to;

  [[nodiscard]] double height_at(double x) const {
    return to.x > from.x ? from.y + (to.y - from.y) * std::clamp((x - from.x) / (to.x - from.x), 0.0, 1.0) : from.y;
  }
};

inline std::optional<Cut> cut_at(const Corners& corners, double z) {
  std::array<glm::dvec3, 2> ends;
  size_t found = 0;
  for (size_t i = 0; i < 3; ++i) {
    const glm::dvec3& a = corners[i];
    const glm::dvec3& b = corners[(i + 1) % 3];
    if ((a.z < z) != (b.z < z)) ends[found++] = a + (b - a) * ((z - a.z) / (b.z - a.z));
  }
  if (found == 0) return std::nullopt;
  return ends[0].x < ends[1].x ? Cut{ends[0], ends[1]} : Cut{ends[1], ends[0]};
}

/// Faces that meet are rounded apart by up to this many metres.
inline constexpr double kSeam = 0.005;

/// Finds the faces over or under a place. A grid of the plan, in rows of constant z.
class FaceGrid {
 public:
  /// Keeps a reference to the model.
  explicit FaceGrid(const Model& model);

  [[nodiscard]] const Model& model() const { return model_; }

  /// Replaces `faces` with all that touch the box in plan, and some that are near it, each once and in order.
  void find(glm::dvec3 low, glm::dvec3 high, std::vector<std::uint32_t>& faces) const;
  /// All that reach the line of constant z, and some that are near it.
  [[nodiscard]] std::span<const std::uint32_t> along(double z) const;

  struct Crossing {
    double height;
    Lie lie;
    const Model::Part* part;
  };
  /// The floors and ceilings over and under a point, from the lowest up.
  [[nodiscard]] std::vector<Crossing> plumb(glm::dvec3 at) const;

 private:
  struct Row {
    std::vector<std::uint32_t> faces;
    Buckets<std::uint32_t> by_cell;
  };

  [[nodiscard]] size_t column_of(double x) const;
  [[nodiscard]] size_t row_of(double z) const;
  void sort_into_cells(size_t index);

  const Model& model_;
  glm::dvec3 low_{0};
  double cell_size_ = 1;
  size_t columns_ = 1;
  std::vector<Row> rows_;
};

}  // namespace bitumen::verify
