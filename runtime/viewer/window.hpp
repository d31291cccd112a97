#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>
#include <memory>

namespace bitumen::viewer {

/// SDL, and a window whose OpenGL 3.3 core context is current for as long as it lives.
class Window {
 public:
  /// `Offscreen` needs no display.
  enum class Kind : std::uint8_t { Desktop, Offscreen };

  Window(Kind kind, glm::ivec2 size);

  [[nodiscard]] SDL_Window* get() const { return window_.get(); }
  [[nodiscard]] glm::ivec2 pixels() const;
  void toggle_fullscreen() const;

 private:
  struct Library {
    explicit Library(Kind kind);
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { SDL_Quit(); }
  };

  Library library_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, void (*)(void*)> context_{nullptr, SDL_GL_DeleteContext};
};

}  // namespace bitumen::viewer
