#pragma once

#include "pipeline/geometry/tiling.hpp"
#include "pipeline/streets/site.hpp"

namespace bitumen {

/// Where in a tile the ground is not simply level at zero, and so needs more points and real heights.
class Relief {
 public:
  Relief(const Site& site, const Tile& tile);

  [[nodiscard]] bool level_at(Vec2 p) const;
  /// The longest straight edge that the land can follow; infinite on a level tile.
  [[nodiscard]] double longest_edge() const;
  /// A grid over the uneven land. Neighbouring tiles have the same points along their border.
  [[nodiscard]] std::vector<Vec2> grid() const;

  /// Tunnels so near the surface that the land must make room for them.
  [[nodiscard]] std::span<const std::uint32_t> shallow_tunnels() const { return shallow_tunnels_; }
  /// Bridges so near the ground that it is dug out under them.
  [[nodiscard]] std::span<const std::uint32_t> low_bridges() const { return low_bridges_; }

 private:
  [[nodiscard]] bool near_works(Vec2 p, double margin) const;

  Box box_;
  bool flat_;
  bool has_works_ = false;
  BoxIndex works_;  ///< the reach of each street that reshapes the land
  std::vector<std::uint32_t> shallow_tunnels_;
  std::vector<std::uint32_t> low_bridges_;
};

}  // namespace bitumen
