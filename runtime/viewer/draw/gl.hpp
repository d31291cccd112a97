#pragma once

#include <epoxy/gl.h>

#include <glm/glm.hpp>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

/// Owners of OpenGL's objects. All need a current context for their whole life.
namespace bitumen::viewer {

template <auto& Generate, auto& Delete>
class GlObject {
 public:
  GlObject() { Generate(1, &id_); }
  GlObject(GlObject&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~GlObject() { Delete(1, &id_); }

  operator GLuint() const { return id_; }

 private:
  GLuint id_ = 0;
};

using Buffer = GlObject<glGenBuffers, glDeleteBuffers>;
using Framebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = GlObject<glGenRenderbuffers, glDeleteRenderbuffers>;
using Texture = GlObject<glGenTextures, glDeleteTextures>;
using VertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;

class Program {
 public:
  /// Compiles the joined sources twice, with `VERTEX` defined and without. Throws with the driver's log.
  Program(std::initializer_list<std::string_view> sources);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(id_); }

  void use() const { glUseProgram(id_); }
  void set(const char* name, int value) const { glUniform1i(find(name), value); }
  void set(const char* name, float value) const { glUniform1f(find(name), value); }
  void set(const char* name, glm::vec3 value) const { glUniform3fv(find(name), 1, &value.x); }
  void set(const char* name, glm::vec4 value) const { glUniform4fv(find(name), 1, &value.x); }
  void set(const char* name, const glm::mat4& value) const { set(name, std::span(&value, 1)); }
  void set(const char* name, std::span<const glm::mat4> values) const;
  void set(const char* name, std::span<const glm::vec3> values) const {
    glUniform3fv(find(name), values.size(), &values[0].x);
  }

 private:
  [[nodiscard]] GLint find(const char* name) const { return glGetUniformLocation(id_, name); }

  GLuint id_;
};

/// Binds `buffer` and replaces its content.
template <class Items>
void upload(GLenum target, const Buffer& buffer, const Items& items, GLenum usage) {
  glBindBuffer(target, buffer);
  glBufferData(target, items.size() * sizeof(items[0]), items.data(), usage);
}

/// OpenGL takes places in a buffer as pointers.
inline const void* buffer_offset(size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

/// Feeds a shader's input from the bound array buffer. Integers are normalised.
void set_attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t offset);

void set_enabled(GLenum feature, bool on);

}  // namespace bitumen::viewer
