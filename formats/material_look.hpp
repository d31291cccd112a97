#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace bitumen {

/// What a material is to a game: its `extras.surface`.
enum class Surface : std::uint8_t { Road, Structure, Water, Kerb, Footpath, Grass, Sand, Rail, Wall, Paint, Fitting };

inline constexpr std::array<std::string_view, 11> kSurfaceNames = {
    "road", "structure", "water", "kerb", "footpath", "grass", "sand", "rail", "wall", "paint", "fitting"};

inline std::string_view name_of(Surface surface) { return kSurfaceNames[static_cast<size_t>(surface)]; }

/// A picture that repeats.
struct Texture {
  std::string name;
  glm::vec2 metres{1};  ///< the width and height of one tile
  std::string file;     ///< a whole PNG or JPEG
};

inline bool is_png(std::string_view file) { return file.starts_with("\x89PNG"); }
inline bool is_jpeg(std::string_view file) { return file.starts_with("\xff\xd8\xff"); }

struct MaterialLook {
  std::string name;
  Surface surface = Surface::Wall;
  glm::dvec3 colour{1};  ///< linear
  double roughness = 1;
  double metallic = 0;
  bool glows = false;
  std::optional<size_t> texture;  ///< by `Scene::textures`; the colour multiplies it
};

}  // namespace bitumen
