#pragma once

#include "pipeline/geometry/tiling.hpp"
#include "pipeline/streets/site.hpp"

namespace bitumen {

/// Where in a tile the ground is not simply level at zero, and so needs more points and real heights.
class Relief {
 public:
  /// The longest straight edge that can follow uneven land.
  static constexpr double kLongestEdge = 16;

  Relief(const Site& site, const Tile& tile);

  /// A grid over the uneven land. Neighbouring tiles have the same points along their border.
  [[nodiscard]] std::vector<Vec2> grid() const;

  /// Tunnels so near the surface that the land must make room for them.
  [[nodiscard]] std::span<const std::uint32_t> shallow_tunnels() const { return shallow_tunnels_; }
  /// Bridges so near the ground that it is dug out under them.
  [[nodiscard]] std::span<const std::uint32_t> low_bridges() const { return low_bridges_; }

 private:
  /// Whether a street cuts or fills the land anywhere in a box.
  [[nodiscard]] bool reshaped_in(const Box& box) const;

  const Site& site_;
  Box box_;
  bool flat_;
  std::vector<std::uint32_t> shallow_tunnels_;
  std::vector<std::uint32_t> low_bridges_;
};

}  // namespace bitumen
