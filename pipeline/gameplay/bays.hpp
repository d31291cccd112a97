#pragma once

#include <optional>
#include <vector>

#include "pipeline/gameplay/road_graph.hpp"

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

/// Bays along kerbs: in the carriageway where the lanes leave room, and else behind the kerb of a quiet street.
void add_kerb_bays(const RoadGraph& graph, std::vector<Bay>& bays);

/// Bays in car parks: to each side of the aisles, or in rows where no aisle is mapped.
void add_car_park_bays(const Site& site, std::vector<Bay>& bays);

}  // namespace bitumen
