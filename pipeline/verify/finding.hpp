#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/geo.hpp"

namespace bitumen::verify {

enum class Flaw : std::uint8_t {
  Convention,
  Gap,
  Step,
  Obstruction,
  LowHeadroom,
  Steep,
  Crest,
  Hole,
  BuriedMarker,
  FloatingMarker,
};

std::string_view name_of(Flaw flaw);

/// One place where a level breaks its promise.
struct Finding {
  Flaw flaw = Flaw::Convention;
  std::optional<glm::dvec3> at;  ///< in the frame of the GLB
  std::string cause;
  std::string subject;              ///< the route or marker
  std::optional<std::int64_t> way;  ///< that of the lane, or else of the nearest lane
  std::optional<LonLat> place;
};

using Findings = std::vector<Finding>;

}  // namespace bitumen::verify
