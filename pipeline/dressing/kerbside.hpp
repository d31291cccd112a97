#pragma once

#include <functional>

#include "pipeline/streets/site.hpp"

namespace bitumen {

/// A place at the foot of a kerb.
struct KerbPoint {
  const Way* way = nullptr;
  Vec3 at{0};
  Vec2 outward{0};
  double verge = 0;  ///< the width of the kerb and footpath there

  [[nodiscard]] Vec2 behind(double metres) const { return Vec2(at) + outward * metres; }
};

/// Places on one side of a strand, evenly spread about `spacing` apart and `margin` from its ends. Those on a bridge or
/// in a tunnel are left out.
std::vector<KerbPoint> along_kerb(const Site& site, const Strand& strand, Side side, double spacing, double margin);

/// Calls `visit(point, heading)` at the middles of equal pieces of a line, each about `spacing` long.
void along_line(std::span<const Vec2> line, double spacing, const std::function<void(Vec2, Vec2)>& visit);

}  // namespace bitumen
