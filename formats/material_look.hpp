#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <string>
#include <string_view>

namespace bitumen {

/// What a material is to a game: its `extras.surface`.
enum class Surface : std::uint8_t { Road, Structure, Water, Kerb, Footpath, Grass, Sand, Rail, Wall, Paint, Fitting };

inline constexpr std::array<std::string_view, 11> kSurfaceNames = {
    "road", "structure", "water", "kerb", "footpath", "grass", "sand", "rail", "wall", "paint", "fitting"};

inline std::string_view name_of(Surface surface) { return kSurfaceNames[static_cast<size_t>(surface)]; }

struct MaterialLook {
  std::string name;
  Surface surface = Surface::Wall;
  glm::dvec3 colour{1};  ///< linear
  double roughness = 1;
  double metallic = 0;
  bool glows = false;
};

}  // namespace bitumen
