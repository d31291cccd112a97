#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace bitumen {

/// The price of each metre that a point moves from zero. Both must be above zero.
struct Pull {
  float up = 0;
  float down = 0;
};

/// `x[to] - x[from]` should lie between `low` and `high`, either of which may be infinite. Each metre outside has a
/// price, so any set of bands has a solution.
struct Band {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  float low = 0;
  float high = 0;
  float price = 0;
};

/// The cheapest `x`, to a millimetre. The work grows with the points that have to move, not with those that stay.
std::vector<double> settle(std::span<const Pull> pulls, std::span<const Band> bands);

}  // namespace bitumen
