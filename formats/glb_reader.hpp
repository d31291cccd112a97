#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/marker.hpp"
#include "formats/material_look.hpp"

namespace bitumen {

/// No level reaches further from its origin, in metres; past it, a float cannot hold a centimetre.
inline constexpr double kFarthestPoint = 100'000;

/// The scenes of GLB files from any tool, with every transform applied.
struct Model {
  /// One primitive of one node.
  struct Part {
    std::string node;
    std::string material;
    bool has_surface = false;
    std::optional<Surface> surface;  ///< none for one that bitumen does not use
    bool solid = false;
  };
  struct Face {
    std::array<glm::vec3, 3> corners;  ///< anticlockwise from the front
    std::uint32_t part = 0;
  };
  struct Node {
    Marker marker;  ///< without its children
    bool has_mesh = false;
    std::vector<size_t> children;
  };

  std::vector<Node> nodes;
  std::vector<Part> parts;
  std::vector<Face> faces;
  std::vector<std::string> required_extensions;
};

/// Adds a file's default scene to `model`. Throws `DataError` if it is broken, or keeps a buffer in another file.
void read_glb(const std::filesystem::path& path, Model& model);

}  // namespace bitumen
