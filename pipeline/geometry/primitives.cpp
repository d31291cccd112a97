#include "pipeline/geometry/primitives.hpp"

#include <algorithm>
#include <glm/gtc/matrix_inverse.hpp>

namespace bitumen {

void transform(Primitive& primitive, const glm::dmat4& matrix) {
  const glm::dmat3 turn = glm::inverseTranspose(glm::dmat3(matrix));
  for (Vertex& vertex : primitive.vertices) {
    vertex.position = matrix * glm::dvec4(vertex.position, 1);
    const glm::dvec3 normal = turn * glm::dvec3(vertex.normal);
    vertex.normal = glm::length(normal) > 0 ? glm::normalize(normal) : glm::dvec3(0, 1, 0);
  }
  if (glm::determinant(matrix) < 0) std::ranges::reverse(primitive.indices);
}

size_t count_triangles(const Scene& scene) {
  size_t triangles = 0;
  for (const Chunk& chunk : scene.chunks) {
    for (const Primitive& primitive : chunk.primitives) triangles += primitive.indices.size() / 3;
  }
  return triangles;
}

}  // namespace bitumen
