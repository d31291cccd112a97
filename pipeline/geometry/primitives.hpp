#pragma once

#include <glm/mat4x4.hpp>

#include "formats/glb_writer.hpp"

/// Meshes that are already in the frame of a GLB.
namespace bitumen {

/// Faces keep their fronts under a matrix that mirrors.
void transform(Primitive& primitive, const glm::dmat4& matrix);

/// Without those of crowds.
size_t count_triangles(const Scene& scene);

}  // namespace bitumen
