#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pipeline/geometry/vec.hpp"

namespace bitumen {

inline constexpr double kBayWidth = 2.6;
inline constexpr double kBayLength = 5.2;

/// A place where a car might park.
struct Bay {
  Vec2 at{0};
  Vec2 heading{0, 1};
  std::optional<std::uint32_t> segment;  ///< the street whose carriageway it is on, if any
  std::optional<std::uint32_t> area;     ///< the car park that it is in, if any
  double draw = 0;                       ///< from its position; the bays with the lowest are filled first
};

/// A number in [0, 1) for a bay at `p`.
double draw_at(Vec2 p);

/// Adds as many bays like `like` as fit side by side between two points, centred between them.
void add_bay_row(Vec2 from, Vec2 to, Bay like, std::vector<Bay>& bays);

}  // namespace bitumen
