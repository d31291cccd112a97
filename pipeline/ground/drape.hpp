#pragma once

#include "pipeline/ground/floor.hpp"

namespace bitumen {

/// What a mark may lie on.
enum class Bed : std::uint8_t { Road, RoadOrTrack, CarPark };

/// Lays markings on a floor's own triangles, so that they follow it exactly and stop where its road stops.
class Drape {
 public:
  /// Keeps references to both.
  Drape(const Floor& floor, MeshBuilder& mesh);

  /// A convex, anticlockwise mark.
  void patch(Material material, std::span<const Vec2> whole, Bed bed = Bed::Road);
  void strip(Material material, Vec2 from, Vec2 to, double width, Bed bed = Bed::Road);

 private:
  const Floor& floor_;
  MeshBuilder& mesh_;
  BoxIndex index_;
  Ring part_;  ///< kept only for its memory
};

}  // namespace bitumen
