#pragma once

#include <cstddef>

/// The most that an extract may hold.
namespace bitumen {

inline constexpr double kMaxLevelSideMetres = 40'000;
inline constexpr double kMaxLevelSquareKilometres = 900;
inline constexpr double kMaxLatitudeDegrees = 84;
inline constexpr size_t kMaxObjects = 25'000'000;
inline constexpr int kMaxNesting = 16;
/// Of one object's tags, nodes and members together, or of any one piece of text.
inline constexpr size_t kMaxObjectBytes = 32 << 20;

}  // namespace bitumen
