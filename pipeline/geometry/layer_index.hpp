#pragma once

#include <cstdint>

#include "formats/buckets.hpp"
#include "pipeline/geometry/polygon.hpp"

namespace bitumen {

/// Answers for many points which of up to 32 shapes cover them. No shape's rings may cross or overlap.
class LayerIndex {
 public:
  /// The shapes lie within the box.
  LayerIndex(const Box& box, std::span<const Shape> layers);

  /// Bit i is set if shape i covers `p`.
  [[nodiscard]] std::uint32_t covering(Vec2 p) const;

 private:
  struct Edge {
    Vec2 low;
    Vec2 high;
    std::uint32_t bit;
  };

  [[nodiscard]] size_t band_of(double y) const;

  double south_;
  int bands_;
  double bands_per_metre_;
  Buckets<Edge> edges_;  ///< by each band of latitude that they cross
};

}  // namespace bitumen
