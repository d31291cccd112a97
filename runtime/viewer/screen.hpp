#pragma once

#include "runtime/viewer/draw/renderer.hpp"
#include "runtime/viewer/session.hpp"
#include "runtime/viewer/ui/menu.hpp"

namespace bitumen::viewer {

/// Where a screen is drawn.
struct Sheet {
  GLuint framebuffer = 0;
  glm::ivec2 pixels{1};
  Pointer pointer;
};

struct Trimmings {
  bool hud = true;
  bool overlay = false;
};

/// Draws whole screens, for the window and for shots alike.
class Screen {
 public:
  explicit Screen(Quality quality);

  DrawCount draw_game(const Sheet& sheet, Session& session, const View& view, Trimmings trimmings);
  /// The chosen car stands behind the menu, and the camera circles it as `seconds` grows.
  MenuAction draw_menu(const Sheet& sheet, Menu& menu, Garage& garage, float seconds);

 private:
  Renderer renderer_;
  Painter painter_;
  Mesh forecourt_;
};

}  // namespace bitumen::viewer
