#pragma once

#include <string_view>

/// A traffic signal's mesh faces the cars that drive along its own +X. Each of its heads has red, amber and green
/// lenses from the top down, of which the red or the green is lit.
namespace bitumen {

inline constexpr std::string_view kRedLensMaterial = "red_light";
inline constexpr std::string_view kGreenLensMaterial = "green_light";
inline constexpr double kLensPitch = 0.34;  // metres

}  // namespace bitumen
