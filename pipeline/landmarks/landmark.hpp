#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "pipeline/osm/scenery.hpp"

namespace bitumen {

enum class LandmarkKind : std::uint8_t { Wheel, Arbour, Canopies, Truss, Model };
inline constexpr std::array<std::string_view, 5> kLandmarkNames = {"wheel", "arbour", "canopies", "truss", "model"};

/// A `[[landmark]]` of a spec.
struct Landmark {
  LandmarkKind kind = LandmarkKind::Wheel;
  std::vector<Selector> selectors;  ///< the first that finds anything is used
  std::optional<double> height;     ///< metres
  std::optional<Vec2> facing;
  bool replaces = false;  ///< the building that it finds
  std::filesystem::path file;
};

}  // namespace bitumen
