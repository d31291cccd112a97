#include "runtime/viewer/window.hpp"

#include <fmt/core.h>

#include <glm/common.hpp>
#include <stdexcept>
#include <string_view>

namespace bitumen::viewer {
namespace {

constexpr const char* kOffscreenDriver = "offscreen";

[[noreturn]] void throw_sdl_error(std::string_view action) {
  throw std::runtime_error(fmt::format("cannot {}: {}", action, SDL_GetError()));
}

}  // namespace

Window::Library::Library(Kind kind) {
  if (kind == Kind::Offscreen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, kOffscreenDriver, SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  }
  if (SDL_Init(SDL_INIT_VIDEO) != 0) throw_sdl_error("start the video driver");
  // With no display, SDL would fall back to a window that nobody can see or close.
  if (kind == Kind::Desktop && std::string_view(SDL_GetCurrentVideoDriver()) == kOffscreenDriver) {
    throw std::runtime_error("there is no display to play on; bitumen shot needs none");
  }
}

Window::Window(Kind kind, glm::ivec2 size) : library_(kind) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  window_.reset(SDL_CreateWindow("bitumen", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                 SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!window_) throw_sdl_error("open a window");
  context_.reset(SDL_GL_CreateContext(get()));
  if (!context_) throw_sdl_error("start OpenGL 3.3");
  SDL_GL_SetSwapInterval(1);
}

glm::ivec2 Window::pixels() const {
  glm::ivec2 size;
  SDL_GL_GetDrawableSize(get(), &size.x, &size.y);
  return glm::max(size, 1);
}

void Window::toggle_fullscreen() const {
  const bool full = (SDL_GetWindowFlags(get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace bitumen::viewer
