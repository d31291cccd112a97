#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "pipeline/geometry/overlay.hpp"

namespace bitumen {

/// Indices of three points, anticlockwise.
using Triangle = std::array<std::uint32_t, 3>;

struct Triangulation {
  std::vector<Vec2> points;
  std::vector<Triangle> triangles;
};

/// Covers a shape whose edges do not cross.
Triangulation triangulate(const Shape& shape);

/// A box cut into triangles that neither overlap nor leave a crack, each in one region.
struct Partition : Triangulation {
  static constexpr std::uint32_t kOutside = UINT32_MAX;
  std::vector<std::uint8_t> regions;
  /// For each triangle, the one across the edge from corner i to corner i + 1.
  std::vector<std::array<std::uint32_t, 3>> neighbours;
};

struct PartitionRules {
  RegionRule region_of;
  /// The longest pieces in which a border between two regions may be left, given the box round it.
  std::function<double(std::uint8_t, std::uint8_t, const Box&)> longest_edge;
  double short_edge = 0;  ///< a border shorter than this is never cut
  std::vector<Vec2> extra_points;
};

/// Lays shapes over each other inside `box`. Only borders between different regions become edges.
Partition partition(const Box& box, std::span<const Shape> layers, const PartitionRules& rules);

}  // namespace bitumen
