#pragma once

#include <array>
#include <functional>

#include "formats/geo.hpp"
#include "pipeline/geometry/vec.hpp"

namespace bitumen {

/// Between WGS84 and a level's plane: transverse Mercator, true to scale at the origin.
class Projection {
 public:
  /// Centred on the bounds, and quick in and around them.
  explicit Projection(const GeoBounds& bounds);
  /// For a level that is drawn in metres, and has no bounds yet.
  static Projection about(LonLat origin);

  [[nodiscard]] LonLat origin() const { return origin_; }
  /// To the nearest millimetre.
  [[nodiscard]] Vec2 to_level(LonLat place) const;
  [[nodiscard]] LonLat to_globe(Vec2 p) const;
  /// The smallest box that holds the bounds.
  [[nodiscard]] Box box_around(const GeoBounds& bounds) const;

 private:
  /// A smooth function as one bicubic patch through exact samples, and as itself outside that. Over a level the
  /// patch is within a millimetre of the projection, and many times faster.
  class Patch {
   public:
    Patch(const Box& domain, std::function<Vec2(Vec2)> exact);
    Vec2 operator()(Vec2 p) const;

   private:
    Box domain_;
    std::function<Vec2(Vec2)> exact_;
    std::array<std::array<Vec2, 4>, 4> samples_{};
  };

  LonLat origin_;
  Patch forward_;
  Patch inverse_;
};

}  // namespace bitumen
