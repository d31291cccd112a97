#pragma once

#include <optional>

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/geometry/polygon.hpp"

namespace bitumen {

/// Finds which of a fixed list of shapes covers a point, looking only at edges that are level with the point.
class ShapeIndex {
 public:
  ShapeIndex() = default;
  /// Copies what it needs. A null entry is never found.
  explicit ShapeIndex(std::span<const Shape* const> shapes);

  [[nodiscard]] std::optional<std::uint32_t> first_at(Vec2 p) const;
  [[nodiscard]] bool covers(std::uint32_t shape, Vec2 p) const;

 private:
  struct Edge {
    Vec2 from;
    Vec2 to;
  };

  /// A shape's edges, sorted into level bands of equal height.
  struct Bands {
    double bottom = 0;
    double per_metre = 0;
    std::vector<std::vector<Edge>> edges;

    [[nodiscard]] size_t band_at(double y) const {
      return static_cast<size_t>(std::clamp((y - bottom) * per_metre, 0.0, static_cast<double>(edges.size() - 1)));
    }
  };
  static Bands bands_of(const Shape& shape);

  BoxIndex boxes_;
  std::vector<Bands> bands_;
};

}  // namespace bitumen
