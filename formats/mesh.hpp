#pragma once

#include <cstdint>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <vector>

namespace bitumen {

/// In the frame of a GLB: +X east, +Y up, -Z north. Texture coordinates are metres.
struct Vertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 uv;
};

/// A linear colour that multiplies a material's, so that one material serves many shades.
using Tint = glm::u8vec4;
inline constexpr Tint kNoTint{UINT8_MAX};

/// Welded triangles of one material, anticlockwise from the front.
struct Primitive {
  std::uint32_t material = 0;
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<Tint> tints;  ///< one for each vertex, or none
};

enum class Collision : std::uint8_t { None, Solid, SolidUnseen };

/// One mesh node, small enough for an engine to cull. Its name has no collision suffix: the writer adds that.
struct Chunk {
  std::string name;
  Collision collision = Collision::None;
  std::vector<Primitive> primitives;
  glm::vec3 origin{0};  ///< where the node stands; its vertices are measured from there
  std::string cells;    ///< `extras.cells`, if it is destructible
};

/// Where one copy of a model stands.
struct Placement {
  glm::dvec3 position{0};
  double yaw = 0;  ///< radians anticlockwise, seen from above
  glm::dvec3 scale{1};
};

/// A model that is written once, and a node for each copy, under a node with the model's name.
struct Crowd {
  Chunk model;
  std::vector<Placement> copies;
};

}  // namespace bitumen
