#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "pipeline/style/building_rules.hpp"
#include "pipeline/style/street_rules.hpp"

namespace bitumen {

/// `Low` makes a lean level for phones and servers.
enum class Detail : std::uint8_t { Low, High };
inline constexpr std::array<std::string_view, 2> kDetailNames = {"low", "high"};

/// The rules and palettes that fill in what a map leaves out.
struct CityStyle {
  BuildingRules buildings;
  StreetRules streets;
};

}  // namespace bitumen
