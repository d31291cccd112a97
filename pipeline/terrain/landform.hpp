#pragma once

#include <optional>
#include <vector>

#include "pipeline/geometry/shape_index.hpp"
#include "pipeline/osm/features.hpp"
#include "pipeline/terrain/terrain.hpp"

namespace bitumen {

/// The land and its waters before anything is built.
class Landform {
 public:
  /// Fits the terrain to the shores, and keeps its height at the origin.
  Landform(const Features& features, Terrain terrain);

  /// The heights once they are fitted.
  struct Fitted {
    Terrain terrain;
    std::vector<std::optional<double>> levels;
    Terrain rivers;
  };
  Landform(const Features& features, Fitted fitted);
  /// Those within a box, for features that have only these of the areas.
  [[nodiscard]] Fitted within(const Box& box, std::span<const std::uint32_t> areas) const;

  [[nodiscard]] bool flat() const { return terrain_.flat(); }
  /// The height at which an at-grade carriageway would lie. Never below nearby water.
  [[nodiscard]] double ground(Vec2 p) const { return terrain_.height(p); }
  /// The first area of water that covers `p`, as an index into `Features::areas`.
  [[nodiscard]] std::optional<std::uint32_t> water_at(Vec2 p) const { return waters_.first_at(p); }
  /// The height of that water's surface at `p`.
  [[nodiscard]] double water_level(std::uint32_t area, Vec2 p) const;

 private:
  void fit_to_waters(const Features& features);

  Terrain terrain_;
  ShapeIndex waters_;
  std::vector<std::optional<double>> levels_;  ///< by area; nothing where `rivers_` gives the height
  Terrain rivers_;
};

}  // namespace bitumen
