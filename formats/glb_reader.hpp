#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/asset.hpp"

namespace bitumen {

/// The scenes of GLB files from any tool, with every transform applied.
struct Model {
  /// One primitive of one node.
  struct Part {
    std::string node;
    std::string material;
    bool has_surface = false;
    std::optional<Surface> surface;  ///< none for one that bitumen does not use
    bool solid = false;
    bool has_cells = false;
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

/// Adds an asset to `model`.
void flatten(const Asset& asset, Model& model);

/// Adds a file's default scene to `model`. Throws `DataError` if it is broken, or keeps a buffer in another file.
void read_glb(const std::filesystem::path& path, Model& model);

}  // namespace bitumen
