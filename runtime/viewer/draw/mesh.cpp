#include "runtime/viewer/draw/mesh.hpp"

namespace bitumen::viewer {
namespace {

/// As in mesh.glsl.
enum Input : GLuint { kPosition, kNormal, kUv, kColour, kFinish, kGlow, kPlacement };
enum CarInput : GLuint { kCondition = kPlacement + 4, kLifts, kSteers, kRolls };

}  // namespace

glm::i8vec4 pack_normal(glm::vec3 normal) {
  const float length = glm::length(normal);
  return {glm::round((length > 0 ? normal / length : kUp) * 127.F), 0};
}

Mesh::Mesh(const MeshDraft& draft) : hubs_(draft.hubs) {
  std::vector<std::uint32_t> indices;
  for (const auto& [state, chunks] : draft.chunks) {
    Batch batch{.state = state, .whole = {.first = static_cast<GLuint>(indices.size())}};
    for (const auto& [key, chunk] : chunks) {
      batch.chunks.push_back(
          {chunk.box, static_cast<GLuint>(indices.size()), static_cast<GLsizei>(chunk.indices.size())});
      batch.whole.count += batch.chunks.back().count;
      indices.insert(indices.end(), chunk.indices.begin(), chunk.indices.end());
      box_.add(chunk.box);
    }
    batches_.push_back(std::move(batch));
  }
  glBindVertexArray(array_);
  upload(GL_ELEMENT_ARRAY_BUFFER, indices_, indices, GL_STATIC_DRAW);
  upload(GL_ARRAY_BUFFER, vertices_, draft.vertices, GL_STATIC_DRAW);
  set_attribute(kPosition, 3, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, position));
  set_attribute(kNormal, 4, GL_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, normal));
  set_attribute(kUv, 2, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, uv));
  set_attribute(kColour, 4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, colour));
  set_attribute(kFinish, 4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, finish));
  set_attribute(kGlow, 4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, glow));
  for (GLuint input = kPlacement; input <= kRolls; ++input) glVertexAttribDivisor(input, 1);
}

void Mesh::bind(const Buffer& instances, size_t first) const {
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, instances);
  const size_t start = first * sizeof(Instance);
  for (GLuint column = 0; column < 4; ++column) {
    set_attribute(kPlacement + column, 3, GL_FLOAT, sizeof(Instance), start + column * sizeof(glm::vec3));
  }
  set_attribute(kCondition, 4, GL_FLOAT, sizeof(Instance), start + offsetof(Instance, condition));
  set_attribute(kLifts, 4, GL_FLOAT, sizeof(Instance), start + offsetof(Instance, wheel_lifts));
  set_attribute(kSteers, 4, GL_FLOAT, sizeof(Instance), start + offsetof(Instance, wheel_steers));
  set_attribute(kRolls, 4, GL_FLOAT, sizeof(Instance), start + offsetof(Instance, wheel_rolls));
}

}  // namespace bitumen::viewer
