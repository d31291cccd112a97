#pragma once

#include <functional>

#include "pipeline/geometry/layer_index.hpp"

namespace bitumen {

/// Maps the set of layers that cover a place (bit i for layer i) to its region.
using RegionRule = std::function<std::uint8_t(std::uint32_t)>;

/// A straight stretch of outline with a different region on each side.
struct Border {
  Vec2 from{0};
  Vec2 to{0};
  std::uint8_t left = 0;
  std::uint8_t right = 0;
};

/// Shapes laid over each other inside a box. A shape covers what its rings wind round anticlockwise on balance, so
/// they may cross and overlap. Points are rounded to whole millimetres, on which every test of sides is exact.
class Overlay {
 public:
  /// Takes fewer than `LayerIndex::kMostLayers` layers.
  Overlay(const Box& box, std::span<const Shape> layers, RegionRule region_of);
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  /// The parts of the outlines that show. With the box, they close every region. Where outlines coincide, each gives
  /// the same border.
  [[nodiscard]] std::vector<Border> borders() const;

  /// For a point inside the box.
  [[nodiscard]] std::uint8_t region_at(Vec2 p) const;

  /// The edges of all the rings, in millimetres and in order.
  struct Outlines {
    std::vector<LayerIndex::Edge> edges;
    std::vector<std::uint32_t> before;  ///< for each edge, the one that leads to it
  };

 private:
  RegionRule region_of_;
  Outlines outlines_;
  LayerIndex index_;
};

}  // namespace bitumen
