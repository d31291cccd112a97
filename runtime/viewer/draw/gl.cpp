#include "runtime/viewer/draw/gl.hpp"

#include <fmt/core.h>

#include <array>
#include <stdexcept>
#include <string>

namespace bitumen::viewer {
namespace {

using DriverLog = std::array<char, 2048>;

void attach_shader(GLuint program, GLenum stage, const std::string& source) {
  const std::string text =
      fmt::format("#version 330 core\n{}\n{}",
                  stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define PASSED out" : "#define PASSED in", source);
  const char* start = text.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &start, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  DriverLog log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  if (compiled == GL_FALSE) throw std::runtime_error(fmt::format("the driver refuses a shader: {}", log.data()));
}

}  // namespace

Program::Program(std::initializer_list<std::string_view> sources) : id_(glCreateProgram()) {
  std::string source;
  for (const std::string_view part : sources) source += part;
  attach_shader(id_, GL_VERTEX_SHADER, source);
  attach_shader(id_, GL_FRAGMENT_SHADER, source);
  glLinkProgram(id_);
  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  DriverLog log{};
  glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
  throw std::runtime_error(fmt::format("the driver cannot link a shader: {}", log.data()));
}

void Program::set(const char* name, std::span<const glm::mat4> values) const {
  glUniformMatrix4fv(find(name), values.size(), GL_FALSE, &values[0][0].x);
}

void set_attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, stride, buffer_offset(offset));
}

void set_enabled(GLenum feature, bool on) { on ? glEnable(feature) : glDisable(feature); }

}  // namespace bitumen::viewer
