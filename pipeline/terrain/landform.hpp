#pragma once

#include <optional>
#include <vector>

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/osm/features.hpp"
#include "pipeline/terrain/terrain.hpp"

namespace bitumen {

/// The land and its waters before anything is built.
class Landform {
 public:
  /// Keeps a reference to the features.
  Landform(const Features& features, Terrain terrain);

  [[nodiscard]] bool flat() const { return terrain_.flat(); }
  /// The height at which an at-grade carriageway would lie. Never below nearby water.
  [[nodiscard]] double ground(Vec2 p) const;
  /// The first area of water that covers `p`, as an index into `Features::areas`.
  [[nodiscard]] std::optional<std::uint32_t> water_at(Vec2 p) const;
  /// The height of that water's surface at `p`.
  [[nodiscard]] double water_level(std::uint32_t area, Vec2 p) const;

 private:
  const Features& features_;
  Terrain terrain_;
  BoxIndex waters_;
};

}  // namespace bitumen
