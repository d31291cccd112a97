#pragma once

#include "pipeline/ground/floor.hpp"

namespace bitumen {

/// Lays markings on a floor's own triangles, so that they follow it exactly and stop where its road stops.
class Drape {
 public:
  /// Keeps references to both.
  Drape(const Floor& floor, MeshBuilder& mesh);

  /// A strip on the carriageway; with `on_track`, on the track bed too.
  void strip(Material material, Vec2 from, Vec2 to, double width, bool on_track = false);

 private:
  const Floor& floor_;
  MeshBuilder& mesh_;
  BoxIndex index_;
};

}  // namespace bitumen
