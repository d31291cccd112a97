#pragma once

#include <SDL.h>

#include <vector>

#include "runtime/viewer/camera.hpp"
#include "runtime/viewer/ui/menu.hpp"

namespace bitumen::viewer {

enum class Command : std::uint8_t { Quit, Menu, Restart, Replay, Camera, Overlay, Fullscreen, Mute };

/// What the user did since the last frame, and is still doing.
struct Intent {
  std::vector<Command> commands;
  std::vector<MenuKey> menu_keys;
  sim::Controls controls;
  Flight flight;
  Pointer pointer;  ///< in the window's units
};

/// The keyboard, the mouse and every gamepad. SDL's video must have been started.
class Input {
 public:
  Input();

  /// `seconds` is the length of the last frame.
  Intent poll(float seconds);

 private:
  void take(const SDL_Event& event, Intent& intent);
  /// A key that was tapped within one frame counts as held for that frame.
  [[nodiscard]] bool held(std::initializer_list<SDL_Scancode> keys) const;
  [[nodiscard]] bool held(SDL_GameControllerButton button) const;
  [[nodiscard]] float axis(SDL_GameControllerAxis which) const;
  [[nodiscard]] float either_way(std::initializer_list<SDL_Scancode> less, std::initializer_list<SDL_Scancode> more,
                                 SDL_GameControllerAxis stick) const;
  [[nodiscard]] sim::Controls controls() const;
  [[nodiscard]] Flight flight(float seconds) const;

  std::vector<SDL_GameController*> pads_;  ///< which SDL closes when it stops
  std::vector<SDL_Scancode> tapped_;
  glm::vec2 dragged_{0};
};

}  // namespace bitumen::viewer
