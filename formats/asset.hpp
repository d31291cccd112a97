#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/mat3x2.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <string>
#include <vector>

#include "formats/marker.hpp"
#include "formats/material_look.hpp"
#include "formats/mesh.hpp"

namespace bitumen {

/// No level reaches further from its origin, in metres; past it, a float cannot hold a centimetre.
inline constexpr double kFarthestPoint = 100'000;

/// The default scene of a GLB from any tool, as a game needs it. Every index is in range.
struct Asset {
  enum class Alpha : std::uint8_t { Opaque, Mask, Blend };

  struct Material {
    std::string name;
    bool has_surface = false;
    std::optional<Surface> surface;  ///< none for one that bitumen does not use
    glm::vec4 colour{1};             ///< linear
    glm::vec3 emissive{0};
    float roughness = 1;
    float metallic = 0;
    Alpha alpha = Alpha::Opaque;
    float alpha_cutoff = 0.5F;
    bool double_sided = false;
    std::optional<size_t> colour_image, emissive_image, roughness_image;
    glm::mat3x2 uv_transform{1};  ///< from the colour texture's `KHR_texture_transform`
  };
  /// Triangles in the mesh's own frame. Normals that the file lacks are worked out, and texture coordinates are 0.
  struct Part : Primitive {
    std::vector<glm::vec4> colours;  ///< linear, for each vertex; empty if there are none
  };
  struct Mesh {
    std::vector<Part> parts;
    std::vector<glm::vec3> line;  ///< the points of its lines, end to end
    glm::vec3 low{0}, high{0};    ///< round its triangles
  };
  struct Node {
    Marker marker;  ///< its name and place, without its children
    glm::dmat4 world{1};
    std::optional<size_t> mesh;  ///< which other nodes may share
    Collision collision = Collision::None;
    std::optional<size_t> parent;  ///< which comes before it
    std::vector<size_t> children;
    std::string cells;  ///< `extras.cells`, if it is destructible
  };

  std::vector<Node> nodes;
  std::vector<Mesh> meshes;
  std::vector<Material> materials;                 ///< the last is a plain one, for parts that name none
  std::vector<std::vector<unsigned char>> images;  ///< PNG or JPEG files; empty for one that is not embedded
  std::vector<std::string> required_extensions;
};

/// `Outline` leaves out normals, texture coordinates, colours and images.
enum class AssetDetail : std::uint8_t { Outline, Look };

/// Throws `DataError` if the file is broken, or keeps a buffer in another file.
Asset read_asset(const std::filesystem::path& path, AssetDetail detail = AssetDetail::Look);

}  // namespace bitumen
