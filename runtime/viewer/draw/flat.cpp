#include "runtime/viewer/draw/flat.hpp"

#include "runtime/viewer/draw/assets.hpp"

namespace bitumen::viewer {

FlatPen::FlatPen() : program_{assets::kFlatShader} {
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
  set_attribute(0, 3, GL_FLOAT, sizeof(FlatVertex), offsetof(FlatVertex, position));
  set_attribute(1, 2, GL_FLOAT, sizeof(FlatVertex), offsetof(FlatVertex, uv));
  set_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(FlatVertex), offsetof(FlatVertex, colour));
}

void FlatPen::begin(const glm::mat4& to_clip, glm::vec3 eye) const {
  program_.use();
  program_.set("eye", eye);
  program_.set("to_clip", to_clip);
  glBindVertexArray(array_);
  glActiveTexture(GL_TEXTURE0);
  glDisable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

void FlatPen::draw(GLenum shape, std::span<const FlatVertex> vertices) const {
  upload(GL_ARRAY_BUFFER, vertices_, vertices, GL_STREAM_DRAW);
  glDrawArrays(shape, 0, vertices.size());
}

}  // namespace bitumen::viewer
