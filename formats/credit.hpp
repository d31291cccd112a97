#pragma once

#include <string_view>

namespace bitumen {

inline constexpr std::string_view kGenerator = "bitumen " BITUMEN_VERSION;

/// What the licence of the map data asks of everything that is made from it.
inline constexpr std::string_view kOsmCredit = "© OpenStreetMap contributors, Open Database Licence (ODbL) 1.0";
/// For a level with no extract. Tools look for the map's credit in every `level.json`, so this one says where it
/// stands.
inline constexpr std::string_view kDrawnCredit = "Drawn from a spec: none of it is © OpenStreetMap contributors (ODbL)";

}  // namespace bitumen
