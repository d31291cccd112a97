#pragma once

/// How the textures that show whole things are divided, for those who paint them and those who map them.
namespace bitumen {

/// A facade's tile is a grid of bays and storeys, with the ground floor at the bottom.
inline constexpr int kFacadeBays = 4;
inline constexpr int kFacadeStoreys = 4;
inline constexpr double kBay = 3;
inline constexpr double kStorey = 3.2;

/// Each shop has a sign above its glass.
inline constexpr int kShopColumns = 8;
inline constexpr int kShopRows = 2;
inline constexpr double kShopWidth = 5;
inline constexpr double kShopHeight = 4;

/// The height from one rail to the next.
inline constexpr double kBattenTile = 2.4;

/// One above the other.
inline constexpr int kBillboardDesigns = 3;
inline constexpr double kBillboardWidth = 9;
inline constexpr double kBillboardHeight = 3;

}  // namespace bitumen
